//! What a teacher hands out: the statement as a page to print, and the rubric to edit.

use game_core::{Lang, tr};
use minijinja::{Environment, Value, context};

use crate::{Judge, Points, Rubric, RubricCriterion};

/// One self-contained HTML page: the game under `rules`, a worked example, and the `rubric`.
pub fn statement<G: Judge>(rules: &G::Rules, rubric: &Rubric, lang: Lang) -> String {
    let penalty = |points: Points| (points > Points::ZERO).then(|| amount(points, lang));
    let contents = context! {
        lang => lang.code(),
        title => G::title(lang),
        rules => Value::from_serialize(G::translated(rules, lang)),
        example => G::worked_example(rules, lang).trim_end(),
        criteria => rubric.criteria.iter().map(|it| row(it, lang)).collect::<Vec<_>>(),
        total => rubric.out_of().display(lang),
        late => penalty(rubric.penalties.late),
        copy => penalty(rubric.penalties.copy),
    };
    let [fr, en] = G::ASSIGNMENT.statements;
    let mut pages = Environment::new();
    pages
        .add_template("statement.html", lang.pick(fr, en))
        .and_then(|()| pages.add_template("handout.css", include_str!("../page/handout.css")))
        .and_then(|()| {
            pages.render_named_str("handout.html", include_str!("../page/handout.html"), contents)
        })
        .expect("the templates are ours, and the tests render them")
}

/// The assignment's `rubric.toml`, under a few lines that say how to edit it.
pub fn rubric_file<G: Judge>(lang: Lang) -> String {
    let guide = tr!(
        lang,
        "# Le barème, à modifier puis à passer à : recre grade {} CHEMIN --rubric rubric.toml\n\
         # - Changez `points` (1.5 ou \"1,5\") et `title`. Supprimez un critère pour ne pas le noter.\n\
         # - Les `parts` d'un critère se partagent ses points, en proportion des leurs.\n\
         # - Un critère à vous prend un nouvel `id` et `manual = true` : vous le notez vous-même.\n\
         # - Sous [penalties], `late` est retiré par jour de retard, et `copy` pour une copie confirmée.",
        "# The rubric, to edit and then pass to: recre grade {} PATH --rubric rubric.toml\n\
         # - Change `points` (1.5 or \"1,5\") and `title`. Delete a criterion to leave it unmarked.\n\
         # - A criterion's `parts` share its points, in proportion to their own.\n\
         # - A criterion of your own takes a new `id` and `manual = true`: you mark it yourself.\n\
         # - Under [penalties], `late` is taken off for each day late, and `copy` for a confirmed copy.",
        G::NAME
    );
    format!("{guide}\n\n{}", G::ASSIGNMENT.rubric)
}

fn row(criterion: &RubricCriterion, lang: Lang) -> Value {
    let total: Points = criterion.parts.iter().map(|part| part.points).sum();
    let parts = criterion.parts.iter().filter(|part| part.points > Points::ZERO).map(|part| {
        let points = criterion.points * (part.points.value() / total.value());
        format!("{} ({})", part.title(lang), points.display(lang))
    });
    context! {
        title => criterion.title(lang),
        points => criterion.points.display(lang),
        parts => parts.collect::<Vec<_>>(),
    }
}

fn amount(points: Points, lang: Lang) -> String {
    let is_singular = lang.pick(points < Points::new(2.0), points == Points::new(1.0));
    format!("{} {}", points.display(lang), if is_singular { "point" } else { "points" })
}

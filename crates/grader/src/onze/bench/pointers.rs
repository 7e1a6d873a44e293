//! What a pointer to a struct stands for: a list, a row, or just one.

use crate::onze::outline::{Integer, Type, Types};
use crate::onze::vocabulary::{LABEL, evokes};

impl<'a> Types<'a> {
    /// The fields by which a struct points at its own kind: the next one first.
    pub(super) fn links(&self, ty: &Type) -> Vec<&'a str> {
        let Type::Record(record) = ty else { return Vec::new() };
        let own_kind = Type::Pointer(Box::new(ty.clone()));
        let fields = self.records[*record].iter().filter(|field| field.ty == own_kind);
        let mut links: Vec<&str> = fields.map(|field| field.name).collect();
        links.sort_by_key(|name| evokes(name, &["pre", "avant"]));
        links
    }

    /// Whether a pointer to it points at just one, rather than at a row of cards or positions.
    pub(super) fn is_compound(&self, ty: &Type) -> bool {
        let Type::Record(record) = ty else { return matches!(ty, Type::Pointer(_)) };
        self.records[*record].iter().any(|field| match &field.ty {
            Type::Array(inner, _) | Type::Pointer(inner) => {
                !(**inner == Type::Integer(Integer::Character) && evokes(field.name, LABEL))
            }
            ty => matches!(ty, Type::Record(_)),
        })
    }
}

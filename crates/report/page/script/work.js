// Pieces of the sheets that the page was written with.

/** A student's PDF goes to the browser's reader only once the teacher has asked for one. */
let showsPdfs = false;

/** @param {number | null} author `null` for the model answer. @param {string} selector */
function piecesOf(author, selector) {
  const template = /** @type {HTMLTemplateElement} */ (
    byId(author === null ? 'model-answer' : `sheet-${author}`)
  );
  return all(template.content, selector).map((piece) => document.importNode(piece, true));
}

/**
 * What the grader says on one criterion. A click on a line number shows that line.
 * @param {number} author
 * @param {number} criterion
 */
function findingsOf(author, criterion) {
  const [findings] = piecesOf(author, `[data-slot=criterion]:nth-child(${criterion + 1}) .findings`);
  for (const place of all(findings, '.place')) {
    place.addEventListener('click', () => pointAt(Number(place.dataset.line)));
  }
  return findings;
}

/** @param {number} author @param {(criterion: number) => boolean} showsNotesOf */
function listingsOf(author, showsNotesOf = () => true) {
  const listings = piecesOf(author, '.listing');
  const notes = listings.flatMap((listing) => all(listing, '.note'));
  notes.filter((note) => !showsNotesOf(Number(note.dataset.criterion))).forEach((note) => note.remove());
  return listings;
}

/** @param {number} author */
function chartsOf(author) {
  const charts = piecesOf(author, '.chart');
  const pdfLinks = charts.flatMap((chart) => all(chart, 'a[download]'));
  for (const link of navigator.pdfViewerEnabled ? pdfLinks : []) {
    const show = button(t('Afficher le PDF', 'Show the PDF'), () => {
      showsPdfs = true;
      show.replaceWith(pdfFrame(link));
    });
    link.before(showsPdfs ? pdfFrame(link) : show);
  }
  return charts;
}

/** @param {HTMLElement} link */
function pdfFrame(link) {
  const base64 = link.getAttribute('href')?.split(',')[1] ?? '';
  const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  const src = URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' }));
  return h('iframe', { src, title: 'PDF', tabindex: -1 });
}

/** @param {number} number */
function pointAt(number) {
  all(document, '.pane .lines code').forEach((line, index) =>
    line.classList.toggle('pointed', index + 1 === number),
  );
  document.querySelector('.pointed')?.scrollIntoView({ block: 'center' });
}

/** Space scrolls the code, while the focus stays on the marks. @returns {Key} */
function scrollKey() {
  /** @param {number} direction */
  const scroll = (direction) =>
    all(document, '.pane').forEach((pane) => pane.scrollBy(0, direction * 0.8 * pane.clientHeight));
  return {
    caps: [t('Espace', 'Space')],
    label: t('faire défiler', 'scroll'),
    on: {
      ' ': (event) => scroll(event.shiftKey ? -1 : 1),
      PageDown: () => scroll(1),
      PageUp: () => scroll(-1),
    },
  };
}

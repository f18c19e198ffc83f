// The controls, and what happens when they are used.

$("viewer").hidden = false;
const cy = createNetwork();
const table = new NodeTable($("rows"), (node) => select(node, true));
let shown = cy.elements();
let centre = cy.collection(); // the genes last selected, whose neighbourhood can be shown
let squeezed = false;

function fit(items, closest) {
  if (items.empty()) return;
  cy.fit(items, 30);
  if (cy.zoom() > closest) cy.zoom(closest).center(items);
}

function say(message = "") {
  const counts = [[shown.nodes(), NODES], [shown.edges(), EDGES]].map(([some, all]) =>
    some.length < all.length ? `${some.length} of ${all.length}` : all.length,
  );
  $("status").textContent = `${counts[0]} nodes, ${counts[1]} edges. ${message}`;
  $("save-png").disabled = shown.empty();
}

function refresh() {
  const steps = +$("radius").value;
  const focus = steps > 0 && centre.nonempty();
  shown = focus ? around(centre, filtered(cy), steps) : filtered(cy);
  cy.batch(() => {
    cy.elements().difference(shown).addClass("hidden");
    shown.removeClass("hidden");
    if (focus) squeeze(shown.nodes());
    else if (squeezed) cy.nodes().positions((node) => placeOf(node.data("row")));
  });
  if (focus || squeezed) fit(shown.nodes(), 1.4);
  squeezed = focus;
  table.show(shown.nodes().toArray());
  table.mark();
  say(steps && !focus ? "Select a gene to see its neighbourhood." : "");
}

function describe(item) {
  $("details").replaceChildren();
  if (!item) return;
  const name = (node) => attributes(node).name;
  const title = item.isNode() ? name(item) : [name(item.source()), name(item.target())].join(item.data("arrow") === "none" ? " \u2013 " : " \u2192 ");
  const list = element("dl");
  for (const [column, value] of Object.entries(attributes(item))) {
    if (column.startsWith(DATA.private) || value === title || value === "") continue;
    list.append(element("dt", column), element("dd", asText(value, 6)));
  }
  $("details").append(element("h3", title), list);
}

function select(items, zoom) {
  cy.elements(":selected").difference(items).unselect();
  items.select();
  describe(items[0]);
  if (items.nodes().nonempty()) centre = items.nodes();
  if (+$("radius").value && items.nodes().nonempty()) return refresh();
  table.mark();
  if (zoom) fit(items.intersection(shown), 1.1);
}

// Whole names in any letter case, or else names that hold the text. Several may be listed.
function find(query) {
  const genes = (test) => cy.nodes().filter((node) => test(attributes(node).gene.toLowerCase()));
  const text = query.trim().toLowerCase();
  const words = genes((gene) => gene === text).nonempty() ? [text] : text.split(/[\s,;]+/).filter(Boolean);
  let found = cy.collection();
  const missing = [];
  for (const word of words) {
    const exact = genes((gene) => gene === word);
    const matches = exact.nonempty() ? exact : genes((gene) => gene.includes(word));
    if (matches.empty()) missing.push(word);
    found = found.union(matches);
  }
  select(found, true);
  const hidden = found.difference(shown).length;
  say(missing.length ? `Not found: ${missing.join(", ")}.` : hidden ? `${hidden} found, but filtered out.` : "");
}

function save(name, blob) {
  element("a", "", { download: name, href: URL.createObjectURL(blob) }).click();
}

function zoomBy(factor) {
  cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
}

function reset() {
  FILTERS.forEach((filter) => filter.reset());
  [$("search").value, $("radius").value] = ["", 0];
  [centre, squeezed] = [cy.collection(), true];
  select(centre);
  refresh();
}

// Cytoscape.js changes the selection after the tap, adding to it with the shift key.
cy.on("tap", () => setTimeout(() => select(cy.elements(":selected"))));
// The wheel scrolls the page until the user has clicked into the picture.
$("canvas").onpointerdown = () => cy.userZoomingEnabled(true);
$("canvas").onmouseleave = () => cy.userZoomingEnabled(false);
$("search").onchange = () => find($("search").value);
$("search").onkeydown = ({ key }) => key === "Enter" && find($("search").value);
$("search").onfocus = () => {
  const genes = [...new Set(NODES.map((node) => node.v.gene))].sort();
  $("genes").replaceChildren(...genes.map((value) => element("option", "", { value })));
};
$("filters").append(...FILTERS.map((filter) => filter.control));
$("filters").onchange = $("radius").onchange = refresh;
$("reset").onclick = reset;
$("zoom-in").onclick = () => zoomBy(1.5);
$("zoom-out").onclick = () => zoomBy(1 / 1.5);
$("fit").onclick = () => fit(shown.nodes(), 1.4);
$("save-png").onclick = async () => save("network.png", await pictureWithLegend(cy));
$("save-cx2").onclick = () => save("network.cx2", new Blob([JSON.stringify(shownAsCx2(shown))]));
document.body.addEventListener("click", ({ target }) => {
  if (!target.matches("td.gene")) return;
  find(($("search").value = target.textContent));
  $("viewer").scrollIntoView();
});

drawLegend($("legend"), 2).style.width = `${DATA.legend.width}px`;
FILTERS.forEach((filter) => filter.reset());
table.show(cy.nodes().toArray());
fit(cy.nodes(), 1.4);
say();
document.body.classList.add("interactive");
cy.one("render", () => ($("viewer").dataset.ready = Math.round(performance.now())));

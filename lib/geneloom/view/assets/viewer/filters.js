// A filter is a control with a test of a node's or an edge's attributes.

function conditionFilter() {
  const names = [...new Set(EDGES.map((edge) => edge.v.condition))].filter((name) => name != null);
  if (names.length < 2) return [];
  const control = element("span", "Condition");
  const boxes = new Map();
  for (const name of names.sort()) {
    boxes.set(name, element("input", "", { type: "checkbox", defaultChecked: true }));
    control.appendChild(element("label")).append(boxes.get(name), asText(name));
  }
  const reset = () => boxes.forEach((box) => (box.checked = true));
  return [{ on: "edges", control, reset, passes: (v) => boxes.get(v.condition)?.checked ?? true }];
}

// The slider steps through the values that occur, so that skewed weights are easy to set.
function sliderFilter({ column, title, on, at_most }) {
  const all = (on === "nodes" ? NODES : EDGES).map((item) => item.v[column]);
  const values = [...new Set(all.filter((value) => typeof value === "number"))].sort((a, b) => a - b);
  if (values.length < 2) return [];
  const max = values.length - 1;
  const slider = element("input", "", { type: "range", name: column, min: 0, max });
  const shown = element("output");
  const control = element("label", `${title} ${at_most ? "\u2264" : "\u2265"}`);
  control.append(shown, slider);
  const show = () => (shown.value = asText(values[slider.value], 5));
  const reset = () => ((slider.value = at_most ? max : 0), show());
  slider.addEventListener("input", show);
  const passes = (v) => !(at_most ? v[column] > values[slider.value] : v[column] < values[slider.value]);
  return [{ on, control, reset, passes }];
}

const FILTERS = [...conditionFilter(), ...DATA.filters.flatMap(sliderFilter)];

// What passes the filters. A node goes with the last of its edges, unless those went with nodes.
function filtered(cy) {
  const passes = (on) => {
    const tests = FILTERS.filter((filter) => filter.on === on);
    return (item) => tests.every((filter) => filter.passes(attributes(item)));
  };
  const edges = cy.edges().filter(passes("edges"));
  const linked = edges.connectedNodes();
  const nodes = cy.nodes().filter((node) => linked.has(node) || !node.degree(true)).filter(passes("nodes"));
  return nodes.union(edges.filter((edge) => nodes.has(edge.source()) && nodes.has(edge.target())));
}

// The part of `shown` within so many steps of the centre.
function around(centre, shown, steps) {
  let nodes = centre.intersection(shown);
  for (let step = 0; step < steps; step++) {
    nodes = nodes.union(nodes.connectedEdges().intersection(shown).connectedNodes());
  }
  return nodes.union(nodes.edgesWith(nodes).intersection(shown));
}

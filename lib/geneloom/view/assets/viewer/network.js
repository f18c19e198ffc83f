"use strict";
// The network in Cytoscape.js. Users' text is only ever set as text, never as markup.

const $ = (id) => document.getElementById(id);
const DATA = JSON.parse($("network").textContent);
const aspect = (name) => DATA.cx2.find((part) => name in part)[name];
const NODES = aspect("nodes");
const EDGES = aspect("edges");
const LARGE = NODES.length + EDGES.length > 3000;

function element(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text ?? "" }, properties);
}

function asText(value, digits = 4) {
  if (Array.isArray(value)) return value.map((item) => asText(item, digits)).join("; ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && !Number.isInteger(value)) return String(+value.toPrecision(digits));
  return String(value ?? "");
}

function looks(table, row) {
  const found = { row };
  for (const name in table) found[name] = table[name][row];
  return found;
}

const placeOf = (row) => ({ x: NODES[row].x, y: NODES[row].y });

function createNetwork() {
  const nodes = NODES.map((node, row) => ({
    data: { id: `n${node.id}`, ...looks(DATA.nodes, row) },
    position: placeOf(row),
  }));
  const edges = EDGES.map((edge, row) => ({
    data: { id: `e${edge.id}`, source: `n${edge.s}`, target: `n${edge.t}`, ...looks(DATA.edges, row) },
  }));
  const style = {
    node: {
      shape: "data(shape)",
      width: "data(size)",
      height: "data(size)",
      "background-color": "data(fill)",
      "border-color": "data(border)",
      "border-width": "data(border_width)",
      label: "data(label)",
      color: DATA.ink,
      "font-size": DATA.font,
      "font-family": "DejaVu Sans, Verdana, sans-serif",
      "min-zoomed-font-size": 5,
      "text-halign": "right",
      "text-valign": "center",
      "text-margin-x": 3,
      "text-background-color": "#fff",
      "text-background-opacity": 0.85,
    },
    edge: {
      width: "data(edge_width)",
      "line-color": "data(edge_colour)",
      "line-opacity": DATA.opacity,
      "curve-style": "haystack",
      "haystack-radius": 0,
    },
    "edge[arrow != 'none']": {
      "curve-style": "straight",
      "target-arrow-shape": "data(arrow)",
      "target-arrow-color": "data(edge_colour)",
      "arrow-scale": 0.55,
    },
    "edge[bend != 0]": { "curve-style": "unbundled-bezier", "control-point-distances": "data(bend)" },
    "edge:loop": { "curve-style": "bezier" },
    ":selected": { "underlay-color": "#FFD43B", "underlay-opacity": 0.8, "underlay-padding": 6 },
    "node:selected": { "font-weight": "bold", "min-zoomed-font-size": 0, "z-index": 1 },
    ".hidden": { display: "none" },
  };
  return cytoscape({
    container: $("canvas"),
    elements: { nodes, edges },
    style: Object.entries(style).map(([selector, style]) => ({ selector, style })),
    layout: { name: "preset", fit: false },
    maxZoom: 4,
    userZoomingEnabled: false,
    boxSelectionEnabled: false,
    textureOnViewport: LARGE,
    pixelRatio: LARGE ? 1 : "auto",
  });
}

const attributes = (item) => (item.isNode() ? NODES : EDGES)[item.data("row")].v;

// Close the gaps that hidden nodes leave, keeping the order of the rest along both axes.
function squeeze(nodes) {
  const places = nodes.map((node) => placeOf(node.data("row")));
  for (const [axis, widest] of [["x", 150], ["y", 34]]) {
    let [before, at] = [null, 0];
    for (const place of [...places].sort((a, b) => a[axis] - b[axis])) {
      at += Math.min(place[axis] - (before ?? place[axis]), widest);
      [before, place[axis]] = [place[axis], at];
    }
  }
  nodes.positions((_, n) => places[n]);
}

// What is shown, where it now is, as CX2 with the same style.
function shownAsCx2(shown) {
  const nodes = shown.nodes().map((node) => ({ ...NODES[node.data("row")], ...node.position() }));
  const parts = { nodes, edges: shown.edges().map((edge) => EDGES[edge.data("row")]) };
  const metaData = aspect("metaData").map(({ name, elementCount }) => ({
    name,
    elementCount: parts[name]?.length ?? elementCount,
  }));
  return DATA.cx2.map((part) => {
    const [name] = Object.keys(part);
    return name === "metaData" ? { metaData } : name in parts ? { [name]: parts[name] } : part;
  });
}

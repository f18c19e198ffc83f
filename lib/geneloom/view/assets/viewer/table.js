// The sortable table of the nodes shown. Rows are added as the user scrolls.

class NodeTable {
  constructor(box, pick) {
    Object.assign(this, { box, pick, nodes: [], column: "gene", falling: false });
    this.body = box.querySelector("tbody");
    const row = box.querySelector("thead").insertRow();
    this.headings = DATA.columns.map((column) => {
      const heading = row.appendChild(element("th"));
      heading.append(element("button", column, { onclick: () => this.sortBy(column) }));
      return heading;
    });
    box.onscroll = () => {
      if (box.scrollTop + 2 * box.clientHeight > box.scrollHeight) this.extend();
    };
  }

  sortBy(column) {
    const numeric = this.nodes.some((node) => typeof attributes(node)[column] === "number");
    [this.column, this.falling] = [column, column === this.column ? !this.falling : numeric];
    this.show(this.nodes);
  }

  show(nodes) {
    const texts = new Intl.Collator("en", { numeric: true });
    const compare = (a, b) => {
      if (a == null || b == null) return (a == null) - (b == null);
      const order = typeof a === "number" ? a - b : texts.compare(asText(a), asText(b));
      return this.falling ? -order : order;
    };
    this.nodes = [...nodes].sort((a, b) => compare(attributes(a)[this.column], attributes(b)[this.column]));
    this.headings.forEach((heading, n) => {
      const direction = this.falling ? "descending" : "ascending";
      heading.ariaSort = DATA.columns[n] === this.column ? direction : null;
    });
    this.body.replaceChildren();
    this.box.scrollTop = 0;
    this.extend();
  }

  extend(count = this.body.rows.length + 100) {
    for (const node of this.nodes.slice(this.body.rows.length, count)) {
      const row = this.body.insertRow();
      row.append(...DATA.columns.map((column) => element("td", asText(attributes(node)[column]))));
      row.onclick = () => this.pick(node);
      row.classList.toggle("selected", node.selected());
    }
  }

  // Mark the selected nodes' rows, and bring the first into view.
  mark() {
    const first = this.nodes.findIndex((node) => node.selected());
    this.extend(first + 20);
    [...this.body.rows].forEach((row, n) => row.classList.toggle("selected", this.nodes[n].selected()));
    const top = this.body.rows[first]?.offsetTop - this.box.scrollTop;
    if (top < 30 || top > this.box.clientHeight - 20) this.box.scrollTop += top - 60;
  }
}

// The legend on a canvas, which also goes into the saved picture.

function drawLegend(canvas, scale) {
  const { width, rows } = DATA.legend;
  canvas.width = rows.length ? width * scale : 0;
  canvas.height = ((rows.at(-1)?.y ?? 0) + 40) * scale;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.translate(0, 16);
  pen.textBaseline = "middle";
  for (const { y, text, node, edge } of rows) {
    pen.beginPath();
    if (node) {
      for (const [dx, dy] of DATA.outlines[node.shape]) pen.lineTo(14 + dx * node.size, y + dy * node.size);
      pen.closePath();
      Object.assign(pen, { fillStyle: node.fill, strokeStyle: node.border, lineWidth: node.border_width });
      pen.fill();
    } else if (edge) {
      pen.moveTo(2, y);
      pen.lineTo(26, y);
      Object.assign(pen, { strokeStyle: edge.edge_colour, lineWidth: edge.edge_width });
    }
    pen.stroke();
    pen.fillStyle = DATA.ink;
    pen.font = `${node || edge ? "" : "bold"} ${DATA.font + 1}px DejaVu Sans, Verdana, sans-serif`;
    pen.fillText(text, node || edge ? 36 : 0, y);
  }
  return canvas;
}

async function pictureWithLegend(cy) {
  const { w, h } = cy.elements(":visible").boundingBox();
  const scale = Math.min(3, Math.sqrt(16e6 / (w * h + 1)), 16000 / Math.max(w, h));
  const network = await createImageBitmap(await cy.png({ full: true, scale, output: "blob-promise" }));
  const zoom = scale * Math.max(1, Math.max(w, h) / 1300);
  const legend = drawLegend(element("canvas"), zoom);
  const margin = 24 * zoom;
  const page = element("canvas", "", {
    width: network.width + legend.width + 3 * margin,
    height: Math.max(network.height, legend.height) + 2 * margin,
  });
  const pen = page.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, page.width, page.height);
  pen.drawImage(network, margin, margin);
  Object.assign(pen, { fillStyle: DATA.ink, font: `${DATA.font * zoom}px sans-serif` });
  pen.fillText(DATA.note, margin, page.height - margin / 3);
  if (legend.width) pen.drawImage(legend, network.width + 2 * margin, margin);
  return new Promise((done) => page.toBlob(done));
}

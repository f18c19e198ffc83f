"""Drawing: styles, layout, pictures, CX2 and the HTML page. Knows no method."""

// A chart as a picture that stands by itself: it names the choice, and repeats the caveats.

const PICTURE = {width: 900, margin: 30, axis: 52, plot: 280, scale: 2};

/** Takes a chart as `drawChart` has laid it out. */
function savePicture({title, series, periods, heights, axis, mirrored, ticks}) {
  const {width, margin, plot, scale} = PICTURE;
  const style = getComputedStyle(document.body);
  const colour = name => style.getPropertyValue(`--${name}`);
  const colourOf = mark => colour(mark === "line" || mark === "up" ? "blue" : "amber");
  const canvas = element("canvas");
  const pen = canvas.getContext("2d");
  const useFont = size => (pen.font = `${size > 15 ? 600 : 400} ${size}px ${style.fontFamily}`);
  const write = (text, x, y, size, align = "left") => {
    useFont(size);
    Object.assign(pen, {fillStyle: colour(size > 15 ? "ink" : "soft"), textAlign: align});
    pen.fillText(text, x, y);
  };
  const box = (fillStyle, ...place) => Object.assign(pen, {fillStyle}).fillRect(...place);
  const wrapped = (text, size) => {
    useFont(size);
    const lines = [""];
    for (const word of text.match(/\S{1,30}\s*/gu) ?? []) {
      if (pen.measureText(lines.at(-1) + word).width > width - 2 * margin) lines.push("");
      lines[lines.length - 1] += word;
    }
    return lines.map(text => ({text, size}));
  };

  const {choice, notes, source} = context();
  const above = [...wrapped(title, 22), ...wrapped(choice, 16)];
  const below = [...notes, source].flatMap(note => wrapped(note, 13));
  const top = margin + 26 * above.length + 56;
  Object.assign(canvas, {width: width * scale, height: (top + plot + 50 + 19 * below.length + margin / 2) * scale});
  pen.scale(scale, scale);
  box("#fff", 0, 0, canvas.width, canvas.height);
  above.forEach(({text, size}, at) => write(text, margin, margin + 18 + 26 * at, size));
  below.forEach(({text, size}, at) => write(text, margin, top + plot + 54 + 19 * at, size));
    series.reduce((x, {name, mark}) => {
    box(colourOf(mark), x, top - 41, 11, 11);
    write(name, x + 16, top - 31, 14);
    return x + pen.measureText(name).width + 36;
  }, margin);

  const left = margin + PICTURE.axis;
  const step = (width - margin - left) / periods.length;
  const middle = at => left + step * (at + 0.5);
  const base = top + (mirrored ? plot / 2 : plot);
  const rise = height => ((base - top) * height) / 100;
  const scheduled = periods.findIndex(({period}) => period.scheduled);
  if (scheduled >= 0) {
    box(colour("wash"), left + step * scheduled, top, step * (periods.length - scheduled), plot);
    write("scheduled", width - margin, top - 6, 13, "right");
  }
  axis.forEach((text, at) => {
    box(colour("rule"), left, top + (plot * at) / 2, step * periods.length, 1);
    write(text, left - 8, top + (plot * at) / 2 + 5, 13, "right");
  });
  for (const at of ticks) {
    box(colour("soft"), middle(at), top + plot, 1, 5);
    write(periods[at].period.label, middle(at), top + plot + 21, 13, "center");
  }
  series.forEach(({mark}, which) => {
    const bar = Math.min(0.7 * step, 48);
    pen.beginPath();
    heights[which].forEach((height, at) => {
      if (height === null) return;
      const y = base - rise(height);
      if (!isLine({mark})) return box(colourOf(mark), middle(at) - bar / 2, base, bar, mark === "down" ? base - y : y - base);
      box(colourOf(mark), middle(at) - 2.5, y - 2.5, 5, 5);
      pen[(heights[which][at - 1] ?? null) === null ? "moveTo" : "lineTo"](middle(at), y);
    });
    pen.setLineDash(mark === "dashes" ? [6, 5] : []);
    Object.assign(pen, {strokeStyle: colourOf(mark), lineWidth: 2.2}).stroke();
  });
  canvas.toBlob(blob => download(blob, title, "png"));
}

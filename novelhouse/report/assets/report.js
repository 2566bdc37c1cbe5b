// Draws each .chart from its kind's specification in charts.js and the rows inside it.
"use strict";

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// Vega-Lite cannot ask for Vega's label transform, which hides the labels that would collide.
// They keep clear of every point, except those of a layer named "faint".
function placeLabels(spec) {
  const sides = ["right", "left", "top", "bottom"];
  const obstacles = spec.marks
    .filter((mark) => mark.type === "symbol" && !mark.name.startsWith("faint"))
    .map((mark) => mark.name);
  for (const labels of spec.marks.filter((mark) => /^(labels|numbers)_/.test(mark.name))) {
    const isNumbers = labels.name.startsWith("numbers");
    labels.interactive = false;
    labels.transform = [{
      type: "label",
      size: { signal: "[max(width, 1), height]" },
      anchor: isNumbers ? ["middle", ...sides] : [...sides, ...sides],
      offset: isNumbers ? [0, 9, 9, 9, 9] : [6, 6, 6, 6, 11, 11, 11, 11],
      avoidMarks: isNumbers ? [] : [...obstacles],
    }];
    obstacles.push(labels.name);
  }
  return spec;
}

function formatTooltip(fields, escape) {
  const rows = Object.entries(fields)
    .filter(([, value]) => value !== "null")
    .map(([key, value]) => `<tr><td class="key">${escape(key)}</td><td>${escape(value)}</td></tr>`);
  return `<table>${rows.join("")}</table>`;
}

// A tap shows the tooltip, so only a mouse follows a mark to its work.
function linkToWorks(view) {
  view.addEventListener("pointerup", (event, item) => {
    const page = WORK_PAGES.get(item?.datum?.work_id);
    if (page && item.datum.title && event.pointerType === "mouse" && event.button === 0) {
      location.href = document.body.dataset.root + page;
    }
  });
}

function offerPicture(holder, view) {
  const button = element("button", { className: "save", textContent: "Save as SVG" });
  button.addEventListener("click", async () => {
    const href = await view.toImageURL("svg");
    element("a", { href, download: `${holder.dataset.label}.svg` }).click();
  });
  holder.append(button);
}

async function draw(holder) {
  const { rows: [columns, ...rows], params } = JSON.parse(holder.firstElementChild.textContent);
  const spec = structuredClone(CHARTS[holder.dataset.kind]);
  spec.description = holder.dataset.label;
  spec.datasets = {
    rows: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
  };
  for (const param of spec.params ?? []) {
    if (param.name in params) param.value = params[param.name];
  }
  const { view } = await vegaEmbed(holder.appendChild(element("div")), spec, {
    actions: false,
    renderer: "svg",
    patch: placeLabels,
    tooltip: { formatTooltip },
  });
  linkToWorks(view);
  offerPicture(holder, view);
  for (const choice of holder.closest("figure").querySelectorAll("select[data-param]")) {
    choice.addEventListener("change", () => {
      view.signal(choice.dataset.param, Number(choice.value)).runAsync();
    });
  }
}

async function drawAll() {
  for (const holder of document.querySelectorAll(".chart")) {
    try {
      await draw(holder);
    } catch (error) {
      console.error(error);
      holder.append(element("p", { className: "empty", textContent: `Not drawn: ${error}` }));
    }
    await new Promise((resume) => setTimeout(resume)); // lets the page paint and scroll
  }
  document.body.dataset.drawn = "true";
}

for (const box of document.querySelectorAll("input[data-filter]")) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  box.addEventListener("input", () => {
    for (const row of document.querySelectorAll(box.dataset.filter)) {
      row.hidden = !plain(row.textContent).includes(plain(box.value));
    }
  });
}

for (const query of document.querySelectorAll(".sql pre")) {
  const button = element("button", { textContent: "Copy" });
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(query);
    await navigator.clipboard.writeText(query.textContent);
    button.textContent = "Copied";
  });
  query.before(button);
}

drawAll();

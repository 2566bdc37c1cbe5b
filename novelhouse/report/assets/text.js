// Marks one speaker's speeches alone.
"use strict";

document.getElementById("speaker").addEventListener("change", ({ target: { value } }) => {
  for (const speech of document.querySelectorAll("[data-by]")) {
    speech.classList.toggle("other", value !== "" && speech.dataset.by !== value);
  }
});

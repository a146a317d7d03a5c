"use strict";
// Text from the run reaches the page only as text nodes.
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// A command, with a button that copies it.
function commandBlock(command, className = "command") {
  const text = element("pre", className, command);
  const button = element("button", "copy", "Copy");
  button.addEventListener("click", () => {
    // navigator.clipboard is absent where a CI server has no HTTPS.
    getSelection().selectAllChildren(text);
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  return element("div", "copyable", text, button);
}

// The reproducers lie beside the page, so its own path makes a command work from any folder.
function replayBlock(command) {
  if (location.protocol !== "file:") {
    const note = element("p", "quiet", "Download the run's folder, and in it:");
    return element("div", "", note, commandBlock(command, "command replay"));
  }
  const folder = decodeURIComponent(new URL(".", location.href).pathname).replace(/^\/(?=\w:)/, "");
  const word = /^[\w@%+=:,./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", `'"'"'`)}'`;
  const whole = command.replace(/^(conform replay|sh) /, (start) => start + word);
  return commandBlock(whole, "command replay");
}

for (const block of document.querySelectorAll(".command")) {
  const make = block.classList.contains("replay") ? replayBlock : commandBlock;
  block.replaceWith(make(block.textContent));
}

// What a lesson's page does for its reader. None of it is stored or sent.
{
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // A glossary word opens its meaning just under itself.

  const meaning = make("span", { className: "meaning", role: "status" });
  let openWord = null;

  const explain = (word) => {
    openWord?.setAttribute("aria-expanded", false);
    openWord = word;
    meaning.remove();
    if (!word) return;
    word.setAttribute("aria-expanded", true);
    (word.closest("code, strong, em") ?? word).after(meaning);
    meaning.innerHTML = word.dataset.meaning;
    meaning.style.cssText = "left: 0; top: 0";
    const from = meaning.getBoundingClientRect();
    const to = word.getBoundingClientRect();
    const left = Math.min(to.left, document.documentElement.clientWidth - from.width - 8);
    const fitsBelow = to.bottom + from.height + 6 < innerHeight;
    const top = fitsBelow ? to.bottom + 6 : to.top - from.height - 6;
    meaning.style.cssText = `left: ${left}px; top: ${top}px`;
  };

  addEventListener("click", ({ target }) => {
    const word = target.closest(".word");
    if (!meaning.contains(target)) explain(word === openWord ? null : word);
  });
  addEventListener("focusin", ({ target }) => target === openWord || explain(null));
  addEventListener("keydown", ({ key }) => key === "Escape" && explain(null));
  addEventListener("resize", () => explain(openWord));
  addEventListener("scroll", () => explain(openWord), true);

  // A prediction takes an answer before it opens.

  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const tidy = (text) => text.replace(/\s/g, "").replaceAll('"', "'").toLowerCase();

  // Lay a tick box over each cell of a board. Tab stops at one, and the arrows move on.
  const addCells = (board, rows, columns) => {
    const cells = new Map();
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = document.createElementNS(board.namespaceURI, "rect");
        const name = `(${row}, ${column})`;
        const attributes = {
          x: column * 100 + 7, y: row * 100 + 7, width: 86, height: 86, rx: 16, class: "pick",
          role: "checkbox", "aria-label": name, "aria-checked": false, tabindex: cells.size ? -1 : 0,
        };
        for (const [key, value] of Object.entries(attributes)) cell.setAttribute(key, value);
        cell.onclick = () => {
          if (!cell.ariaDisabled) cell.ariaChecked = cell.ariaChecked !== "true";
        };
        cell.onkeydown = (event) => {
          if (event.key in ARROWS) {
            const [down, across] = ARROWS[event.key];
            cells.get(`(${row + down}, ${column + across})`)?.focus();
          } else if (event.key === " " || event.key === "Enter") cell.onclick();
          else return;
          event.preventDefault();
        };
        cell.onfocus = () => cells.forEach((each) => (each.tabIndex = each === cell ? 0 : -1));
        cells.set(name, cell);
      }
    }
    board.role = "group";
    board.append(...cells.values());
    return [...cells.values()];
  };

  const askFirst = (fold) => {
    const { asks = [], marks = [], grid } = JSON.parse(fold.dataset.question ?? "{}");
    const cells = grid ? addCells(fold.parentElement.querySelector(".board"), ...grid) : [];
    const pick = marks.length ? "Click the cells, or type them" : "Click the cells that will change, or say it in words";
    const boxes = (asks.length ? asks : [{ value: marks.join() }]).map(({ call, value }) => {
      const input = make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
      const words = call ? make("code", {}, call) : grid ? pick : "Your answer";
      return { call, value, input, label: make("label", {}, make("span", {}, words), input) };
    });
    const note = make("p", { role: "status" });
    const form = make("form", { className: "guess" }, ...boxes.map(({ label }) => label));
    form.append(make("button", {}, "Show the answer"), note);
    fold.before(form);
    fold.hidden = true;

    form.onsubmit = (event) => {
      event.preventDefault();
      const picked = cells.filter((cell) => cell.ariaChecked === "true").map((cell) => cell.ariaLabel);
      const empty = boxes.find(({ call, input }) => !input.value.trim() && (call || !picked.length));
      if (empty) {
        note.textContent = "Put down your answer first. A guess is fine.";
        return empty.input.focus();
      }
      const said = make("div", { className: "said" });
      const quote = (words, isSame) => said.append(
        make("p", {}, "You said: ", make("strong", {}, words), isSame ? " ✓ That is it." : ""));
      if (picked.length) quote(picked.join(", "), picked.join() === marks.join());
      for (const { call, value, input } of boxes) {
        if (input.value.trim()) quote(input.value, tidy(input.value) === tidy(value));
      }
      for (const cell of cells) Object.assign(cell, { ariaDisabled: true, tabIndex: -1 });
      form.replaceWith(said);
      Object.assign(fold, { hidden: false, open: true });
      fold.querySelector("summary").focus();
    };
  };

  // A task's answer is the last of its hints, and a challenge's is no prediction either.
  const PREDICTIONS = ".banner.lesson ~ details.answer:not(#challenges ~ *), .banner.lesson ~ .position > details";
  document.querySelectorAll(PREDICTIONS).forEach(askFirst);
}

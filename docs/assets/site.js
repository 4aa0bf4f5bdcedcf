// The theme turns the page on P and N and searches on S and F, but those are keys that
// lessons tell you to press in your game. Only / is left to it.
addEventListener("keydown", (event) => {
  if (/^[a-z,.]$/i.test(event.key) && !event.target.matches("input")) {
    event.stopImmediatePropagation();
  }
}, true);

// The menu and search buttons of a narrow window are labels, which Tab would pass by.
for (const [name, label] of [["__drawer", "Menu"], ["__search", "Search"]]) {
  const button = document.querySelector(`.md-header__button[for=${name}]`);
  Object.assign(button, { tabIndex: 0, role: "button", ariaLabel: label });
  button.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  };
}
document.getElementById("__search").addEventListener("change", (event) => {
  if (event.target.checked) document.querySelector(".md-search__input").focus();
});

// Finds a locator's elements, by Playwright's rules, and says what a test may ask about each.
const [steps] = arguments;
const ROLES = {
  button: "button",
  dialog: "dialog",
  heading: "h1, h2, h3",
  img: "[role=img]",
  link: "a[href]",
  listitem: "li",
  textbox: "input",
};

const plain = (text) => text.replace(/\s+/g, " ").trim();
const textOf = (element) => plain(element.textContent);
const labelOf = (element) => element.ariaLabel ?? element.labels?.[0]?.textContent ?? "";
const nameOf = (element) => plain(labelOf(element) || element.textContent);
const says = (text, { source, flags }) => new RegExp(source, flags).test(text);
const inside = (roots, css) => [...new Set(roots.flatMap((root) => [...root.querySelectorAll(css)]))];
const isInnermost = (element, _, all) => !all.some((each) => each !== element && element.contains(each));

function isVisible(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

const STEPS = {
  css: inside,
  role: (roots, role) =>
    inside(roots, ROLES[role]).filter((each) => isVisible(each) && !each.closest("[aria-hidden]")),
  text: (roots, words) =>
    inside(roots, "body :not(script, noscript)")
      .filter((each) => says(textOf(each), words))
      .filter(isInnermost),
  label: (roots, words) => inside(roots, "*").filter((each) => says(labelOf(each), words)),
  named: (found, words) => found.filter((each) => says(nameOf(each), words)),
  having: (found, words) => found.filter((each) => says(textOf(each), words)),
  nth: (found, index) => (found.at(index) ? [found.at(index)] : []),
};

return steps
  .reduce((found, [step, detail]) => STEPS[step](found, detail), [document])
  .map((element) => ({
    element,
    text: textOf(element),
    value: element.value ?? null,
    visible: isVisible(element),
    enabled: !element.disabled && !element.closest("[inert]"),
  }));

// Notes every text that the page ever cuts off, in `window.cutText`, until it is next loaded.
() => {
  const MUST_BE_WHOLE = "#outcome, #shout, #lesson, #headline, #ending, .bubble, .primer";

  /** The boxes that hide whatever leaves them, from the inside out. */
  function* frames(element) {
    for (let each = element; each; each = each.parentElement) {
      const style = getComputedStyle(each);
      if (["inline", "contents"].includes(style.display)) continue;
      const hides = style.overflowX !== "visible" || style.contain === "strict";
      if (hides || style.position === "fixed") yield [each.getBoundingClientRect(), style];
    }
    yield [{ left: 0, right: document.documentElement.clientWidth, top: -1e9, bottom: 1e9 }, {}];
  }

  function isCut(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const mayShorten = !text.parentElement.closest(MUST_BE_WHOLE);
    return [...range.getClientRects()].some(({ left, right, top, bottom, height }) => {
      const leading = height / 4; // A line's box is taller than its letters.
      for (const [box, style] of frames(text.parentElement)) {
        if (mayShorten && style.textOverflow === "ellipsis") right = Math.min(right, box.right);
        if (mayShorten && Number(style.webkitLineClamp) && bottom - leading > box.bottom) break;
        if (left < box.left - 1 || right > box.right + 1) return true;
        if (top + leading < box.top || bottom - leading > box.bottom) return true;
      }
      return false;
    });
  }

  function look() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      // A breaking heart swells out of its line for a moment.
      if (!text.data.trim() || text.parentElement.closest(".unseen, .breaking")) continue;
      if (isCut(text) && !window.cutText.includes(text.data)) window.cutText.push(text.data);
    }
  }

  window.cutText = [];
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(look).observe(document.body, changes);
  look();
}

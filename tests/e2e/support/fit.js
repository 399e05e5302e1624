// Whether the words on a page have the room that they need.

/** A line for each visible text that is cut off, spills out of its box, or breaks within a word. */
export const misfits = (page) =>
  page.evaluate(() => {
    const found = new Set();
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    // These have pages, or slide sideways, by design.
    const hasMore = ".pages, .tool-choice, .set-up-tools";
    const isClipped = (element) =>
      element && (getComputedStyle(element).clipPath === "inset(50%)" || isClipped(element.parentElement));
    const isSeen = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest(`${hasMore}, svg, option, textarea, .board`) &&
      !isClipped(element);
    const linesOf = (text, start, end) => {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    };

    function faultOf(text) {
      const lines = linesOf(text, 0, text.length);
      const isWider = ({ left, right }) => lines.some((line) => line.left < left - 1 || line.right > right + 1);
      // A line's box is taller than its letters.
      const isTaller = ({ top, bottom }) =>
        lines.some((line) => line.top + line.height / 4 < top || line.bottom - line.height / 4 > bottom);
      let scrolls = false;
      for (let box = text.parentElement; box !== document.documentElement; box = box.parentElement) {
        const { display, overflowX, overflowY, position } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        if (["inline", "contents"].includes(display)) continue;
        if (isWider(edges)) return overflowX === "visible" ? "spills" : "is cut off";
        scrolls ||= ["auto", "scroll"].includes(overflowY);
        if (!scrolls && (overflowY !== "visible" || box.matches("button")) && isTaller(edges)) return "is too tall";
        if (["absolute", "fixed"].includes(position)) break;
      }
      if (isWider({ left: 0, right: innerWidth })) return "leaves the window";
      const isBroken = ({ 0: word, index }) =>
        new Set(linesOf(text, index, index + word.length).map(({ top }) => Math.round(top))).size > 1;
      return [...text.data.matchAll(/\p{Script=Latin}{2,}/gu)].some(isBroken) ? "breaks in a word" : null;
    }

    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode());) {
      const fault = text.data.trim() && isSeen(text.parentElement) && faultOf(text);
      if (fault) found.add(`“${text.data.trim()}” ${fault}`);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of [...scope.querySelectorAll("select, input[placeholder]")].filter(isSeen)) {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      for (const words of field.options ? [...field.options].map(({ text }) => text) : [field.placeholder]) {
        if (pen.measureText(words).width > room + 1) found.add(`“${words}” is cut off in its field`);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) found.add("The page scrolls sideways");
    return [...found];
  });

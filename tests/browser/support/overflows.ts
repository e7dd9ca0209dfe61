/**
 * Runs in the page. Lists each text that reaches out of the side of a box around it, and each table that is
 * wider than its card. A name may be cut short, and a box that scrolls sideways may hold more than it shows.
 */
export function overflows() {
  function isOutOfBox(text) {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right } = range.getBoundingClientRect();
    const isName = text.parentElement.closest('[translate=no]');
    let isOut = false;
    for (let part = text.parentElement; part; part = part.parentElement) {
      const { clipPath, display, overflowX, position, textOverflow, width } =
        getComputedStyle(part);
      // These are for screen readers alone.
      if (clipPath === 'inset(50%)' || (overflowX === 'hidden' && width === '0px')) return false;
      if (isName && textOverflow === 'ellipsis') break;
      if (overflowX === 'auto' && part.querySelector(':scope > table')) break;
      if (display === 'inline' || display === 'contents') continue;
      const box = part.getBoundingClientRect();
      isOut ||= left < box.left - 1 || right > box.right + 1;
      if (position === 'absolute' || position === 'fixed') break;
    }
    return isOut;
  }

  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const isShown =
      text.data.trim() && text.parentElement.checkVisibility({ opacityProperty: true });
    if (isShown && isOutOfBox(text)) found.push(text);
  }
  for (const table of document.querySelectorAll('.card > table')) {
    const { paddingLeft, paddingRight } = getComputedStyle(table.parentElement);
    const room =
      table.parentElement.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (table.offsetWidth > room + 1) found.push(table);
  }
  return found.map((part) => `"${part.textContent.trim()}" is wider than its box`);
}

/**
 * The first click of a double click may take its button away, and the second would then press whatever
 * has moved into its place: the next name to reject, or what lay under a menu.
 */
export function ignoreStraySecondClicks(): void {
  let pressed: Element | null = null;
  function onClick(event: MouseEvent) {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (event.detail <= 1) pressed = control;
    else if (pressed && control && control !== pressed) {
      event.stopPropagation();
      event.preventDefault();
    }
  }
  addEventListener("click", onClick, { capture: true });
}

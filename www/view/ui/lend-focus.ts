/** Returns what takes the focus back to where it is now, if it is inside `box` by then. */
export function lendFocus(box: HTMLElement): () => void {
  const root = box.getRootNode() as ShadowRoot;
  const lender = root.activeElement as HTMLElement | null;
  return () => {
    if (box.contains(root.activeElement)) lender?.focus({ preventScroll: true });
  };
}

// How the element shares the keyboard with its host.

/** Clickers send the page keys, and a speaker who has clicked the figure still needs them. */
const HOSTS_KEYS = /^(Tab|PageUp|PageDown|F\d+)$/;
/** Explore's drawing and Compare's Next show that they have the focus, which the frame does not. */
const HEIRS = ".frame > .explorer .canvas [tabindex], .frame > .compare .controls .primary";

/** Books, slides and notebooks bind plain keys of their own. Shortcuts stay theirs. */
export function keepFromHost(event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isShortcut && !HOSTS_KEYS.test(event.key)) event.stopPropagation();
}

/** Leaves the focus where a click beside the element would, such as on a notebook's cell. */
export function giveFocusBack(control: HTMLElement): void {
  const { host } = control.getRootNode() as ShadowRoot;
  control.blur();
  host.parentElement?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
}

/** Once the reader has put the focus inside, the keys are ours until the reader takes it out. */
export function holdFocus(root: ShadowRoot, signal: AbortSignal): void {
  const host = root.host as HTMLElement;
  let focused: Element | null = null;
  // A control that is removed would drop the focus, and the next arrow would turn the host's page.
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    const { activeElement, body } = host.ownerDocument;
    if (activeElement !== body) return;
    const heir = root.querySelector<HTMLElement>(HEIRS) ?? host;
    heir.focus({ preventScroll: true });
  });
  const enter = (): void => {
    // JupyterLab takes its shortcuts before any listener of ours, unless it finds this. Set any
    // earlier, it would differ from the markup that a framework hydrates.
    host.setAttribute("data-lm-suppress-shortcuts", "true");
    focused = root.activeElement;
    observer.observe(root, { childList: true, subtree: true });
  };
  // Some browsers also fire `focusout` on removal, just before the control is gone.
  const leave = (): void =>
    queueMicrotask(() => {
      if (focused?.isConnected && !root.activeElement) observer.disconnect();
    });
  root.addEventListener("focusin", enter, { signal });
  root.addEventListener("focusout", leave, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

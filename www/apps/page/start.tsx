import "../../view/styles/theme.css";
import "../../view/styles/controls.css";
import "../../view/styles/piles.css";
import "./page.css";
import { render } from "preact";
import { mountOf } from "../element/define.ts";
import { Address } from "./address.ts";
import { drawCheck } from "./check-tab.tsx";
import css from "./figure.css?inline";
import { followKeys } from "./follow-keys.ts";
import { Header, TutorialLink } from "./Header.tsx";
import { StepName } from "./StepName.tsx";

/** Replaces the static notice with a header and the same element that authors embed. */
export function startPage(): void {
  const header = document.createElement("header");
  const main = document.createElement("main");
  const element = main.appendChild(document.createElement("stone-game"));
  const mount = mountOf(element);
  if (mount) mount.page = { StepName, css };
  const footer = document.createElement("footer");
  render(<TutorialLink />, footer);
  document.body.replaceChildren(header, main, footer);
  if (!mount?.session) return;

  const { session, keyboard } = mount;
  const focusFigure = (): void => element.focus({ preventScroll: true });
  const checkHost = main.appendChild(document.createElement("div"));
  const draw = (): void => {
    render(
      <Header box={header} session={session} address={address} focusFigure={focusFigure} />,
      header,
    );
    drawCheck(address, element, checkHost);
  };
  const address = new Address(session, draw);
  const followTheme = (): void => {
    const { dataset } = document.documentElement;
    if (dataset.theme !== session.settings.theme) dataset.theme = session.settings.theme;
  };
  session.subscribe(followTheme);
  followTheme();
  draw();

  // The page is all ours, so the keys work wherever the focus is.
  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]") && element.checkVisibility()) keyboard.press(event);
  });
  if (element.shadowRoot) followKeys(element.shadowRoot);
}

// "Check my code" is the page's own tab: it takes the element's place, and is no mode of it.

import { render } from "preact";
import { Check } from "../check/Check.tsx";
import type { Address } from "./address.ts";

/** The language that the tab last had, for when the user comes back to it. */
let lastLanguage: string | undefined;

export function isChecking(address: Address): boolean {
  return address.overrides.mode === "check";
}

/** @param language the one to start in, if the tab has not been open yet */
export function openCheck(address: Address, language: string): void {
  address.override({ mode: "check", language: lastLanguage ?? language });
}

export function drawCheck(address: Address, element: HTMLElement, host: HTMLElement): void {
  const isOpen = isChecking(address);
  const { language = "python" } = address.overrides;
  const choose = (language: string): void => address.override({ mode: "check", language });
  if (isOpen) lastLanguage = language;
  element.hidden = isOpen;
  render(isOpen ? <Check language={language} onLanguage={choose} /> : null, host);
}

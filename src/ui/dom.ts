import type { Box } from '../layout/box';
import { type IconName, icon } from './icons';

type Attributes = Record<string, string | number | boolean | undefined>;
/** Strings become text nodes, never markup. */
export type Child = Node | string | false | undefined;

export function nodes(children: readonly Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => child !== false && child !== undefined);
}

/** `true` gives a bare attribute; `false` and `undefined` give none. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...nodes(children));
  return element;
}

/** Writes only what has changed, since every write makes work for the browser and for screen readers. */
export function setAttribute(element: Element, name: string, value: Attributes[string]): void {
  const text = value === false || value === undefined ? null : value === true ? '' : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const placements = new WeakMap<HTMLElement, string>();

export function place(element: HTMLElement, { x, y, width, height }: Box): HTMLElement {
  setPixels(element, { left: x, top: y, width, height });
  return element;
}

/** Makes these lengths the element's whole inline style. */
export function setPixels(element: HTMLElement, lengths: Record<string, number>): void {
  const css = Object.entries(lengths)
    .map(([name, value]) => `${name}:${value}px`)
    .join(';');
  if (placements.get(element) !== css) element.style.cssText = css;
  placements.set(element, css);
}

export interface Action {
  readonly label: string;
  readonly run: () => void;
  readonly icon?: IconName;
  readonly look?: 'primary' | 'quiet' | 'danger' | 'icon';
  /** Takes fast repeated taps and a held key. Any other action takes a double tap as one. */
  readonly repeats?: boolean;
}

export function button({ label, run, icon: name, look, repeats }: Action): HTMLButtonElement {
  const isBare = look === 'icon';
  const element = el(
    'button',
    { type: 'button', class: look, 'aria-label': isBare && label, title: isBare && label, 'data-repeats': repeats },
    name && icon(name),
    !isBare && el('span', {}, label),
  );
  element.addEventListener('click', () => element.getAttribute('aria-disabled') === 'true' || run());
  return element;
}

/** Unlike `disabled`, this keeps the focus on a button that has just been used up. */
export function setAvailable(element: HTMLElement, isAvailable: boolean): void {
  setAttribute(element, 'aria-disabled', !isAvailable && 'true');
}

/** A sentence with its card names, such as 9♣, set as little cards. */
export function withCards(text: string): Child[] {
  return text
    .split(/((?:10|[2-9AJQK])[♣♠♥♦])/)
    .map((part, index) => (index % 2 ? el('b', { class: `chip ${/[♥♦]/.test(part) ? 'red' : ''}` }, part) : part));
}

import { i18n } from '@lingui/core';

/** "20,000" */
export function formatCount(count: number): string {
  return i18n.number(count);
}

/** "63.7%", from a share of 1. */
export function formatShare(share: number, decimals = 0): string {
  return i18n.number(share, { style: 'percent', maximumFractionDigits: decimals });
}

/** `when` is in ms since 1970. */
export function formatDate(when: number, format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return i18n.date(new Date(when), format);
}

const LISTS: Record<'and' | 'or' | 'commas', Intl.ListFormatOptions> = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'unit', style: 'short' },
};

export function formatList(items: readonly string[], joint: keyof typeof LISTS = 'and'): string {
  return new Intl.ListFormat(i18n.locale, LISTS[joint]).format(items);
}

/** Whole sentences, one after another. */
export function sentences(...all: readonly (string | false | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}

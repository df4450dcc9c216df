const DIGIT = /\p{Nd}/u;

/** Text as a plain keyboard would have typed it: ASCII digits, spaces and hyphens, and nothing invisible. */
export function plainText(text: string): string {
  return text.replace(/\P{ASCII}/gu, plainCharacter);
}

function plainCharacter(character: string): string {
  if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return '';
  if (/[\p{Dash_Punctuation}−]/u.test(character)) return '-';
  if (DIGIT.test(character)) return String(digitValue(character));
  // Normalising would turn 10² into 102, and some Arabic ligatures into whole phrases.
  return /[\p{Other_Number}\p{Script=Arabic}]/u.test(character) ? character : character.normalize('NFKC');
}

/** Unicode keeps each script's digits in a row from 0 to 9, and some rows follow one another. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let place = 0;
  while (DIGIT.test(String.fromCodePoint(code - place - 1))) place++;
  return place % 10;
}

const PUNCTUATION = /[\s.,;:!?()[\]{}<>"'`*_~|/\\«»‘’“”„‹›「」。、،]|\p{Extended_Pictographic}|\p{Emoji_Modifier}/u;

/** Drops what a sentence, a quotation or Markdown leaves at the end of a value. */
export function trimEnding(text: string): string {
  const characters = [...text];
  while (PUNCTUATION.test(characters.at(-1) ?? '')) characters.pop();
  return characters.join('').trimStart();
}

/** Also drops the bracket or quotation mark that opens it. */
export function trimPunctuation(text: string): string {
  return trimEnding(text.replace(/^[\s([{<"'`*_«‘“„‹「]+/, ''));
}

export function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, ' ').trim();
}

/** Unlike `decodeURIComponent`, this lets a stray `%` be. */
export function percentDecoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get('text') ?? '';
}

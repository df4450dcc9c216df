import { describe, expect, test } from 'vitest';
import { countUnknown, isWon } from '../../src/engine/position';
import { after, loadFixture, reached } from '../fixtures/load';
import { answersTo, run } from './command';

describe('inspect', () => {
  test('agrees with the reference moves, from a deal and from a position alike', () => {
    const lines = loadFixture('legal-moves');
    const asDeals = answersTo(
      ['inspect'],
      lines.map(({ variant, seed, moves }) => ({ variant, seed, moves })),
    );
    expect(asDeals.status).toBe(0);
    expect(answersTo(['inspect'], lines)).toEqual(asDeals);
    lines.forEach(({ variant, columns, foundations, legal }, index) => {
      expect(asDeals.answers[index]).toMatchObject({ variant, columns, foundations });
      expect(asDeals.answers[index].legal.sort()).toEqual(legal.sort());
    });
  });

  test('calls a move safe only if it cannot cost the game', () => {
    const traps = loadFixture('auto-move-traps');
    answersTo(['inspect'], traps).answers.forEach(({ legal, safe }, index) => {
      expect(legal).toContain(traps[index].losing);
      expect(safe).not.toContain(traps[index].losing);
    });
    const { answers } = answersTo(['inspect'], [{ variant: 'russian', seed: 1, moves: 'AH-6.7C-2.6C-2.TH-7' }]);
    expect(answers[0].safe).toEqual(['AC-F']);
  });

  test('draws the position for a person, and takes the spellings that links do', () => {
    const { stdout } = run(['inspect', '--variant', 'Yukon Solitaire', '--seed', '#001', '--moves', 'as-6']);
    expect(stdout).toContain('\n2: JD\n3: [2D 7C] AH 4H 4S 6D TC\n');
    expect(stdout).toMatch(/Legal: .*2C-1/);
  });
});

describe('solve', () => {
  test('gives a line that wins, or says that none does', () => {
    const deals = ['yukon', 'russian'].map((variant) => ({ variant, seed: '1' }));
    const [won, lost] = answersTo(['solve'], deals).answers;
    expect(won).toMatchObject({ verdict: 'winnable', ms: expect.any(Number), nodes: expect.any(Number) });
    expect(isWon(after(reached(deals[0]), won.line))).toBe(true);
    expect(lost).toMatchObject({ verdict: 'lost', line: [] });
  });

  test('says unknown when its limit comes first', () => {
    expect(run(['solve', '--seed', '1', '--nodes', '1']).stdout).toMatch(/^unknown/);
  });

  test('prints a line that --moves can play to the win', () => {
    const [verdict, line] = run(['solve', '--seed', '1']).stdout.split('\n');
    expect(verdict).toMatch(/^winnable in \d+ moves/);
    expect(run(['hint', '--seed', '1', '--moves', line]).stdout).toBe('The game is won.\n');
  });
});

describe('hint', () => {
  test('gives a line that turns a card, with its reason', () => {
    const deal = { variant: 'yukon', seed: '1' };
    const [{ line, reason, stuck }] = answersTo(['hint'], [deal]).answers;
    expect(stuck).toBe(false);
    expect(countUnknown(after(reached(deal), line))).toBe(20);
    expect(reason).toMatch(/^Move .* turns a card in column \d\.$/);
    expect(run(['hint', '--seed', '1']).stdout).toBe(`${reason}\nPlan: ${line.join('.')}\n`);
  });

  test('says which kind of dead end it is', () => {
    const deadEnds = loadFixture('dead-ends');
    const reasons = { 'no-moves': /No move is legal/, 'only-shuffling': /Only shuffling is left/ };
    expect(answersTo(['hint'], deadEnds).answers).toEqual(
      deadEnds.map(({ kind }) => ({ line: [], stuck: true, chance: 0, reason: expect.stringMatching(reasons[kind]) })),
    );
  });
});

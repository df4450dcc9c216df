import type { Variant, VariantId } from '../engine/variant';
import { canfieldHelp } from './canfield/help';
import { fortyThievesHelp } from './forty-thieves/help';
import { freeCellHelp } from './freecell/help';
import { type Family, familyOf } from './index';
import { klondikeHelp } from './klondike/help';
import { scorpionHelp } from './scorpion/help';
import type { Help } from './shared/help';
import { spiderHelp } from './spider/help';
import { yukonHelp } from './yukon/help';

// Apart from the rules, so that the words load with the dialogs and not before the first frame.
const BY_FAMILY: Record<Family, (id: VariantId) => Help> = {
  yukon: yukonHelp,
  klondike: klondikeHelp,
  freecell: freeCellHelp,
  spider: spiderHelp,
  scorpion: scorpionHelp,
  canfield: canfieldHelp,
  'forty-thieves': fortyThievesHelp,
};

export function helpFor(variant: Variant): Help {
  return BY_FAMILY[familyOf(variant)](variant.id);
}

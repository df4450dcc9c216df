import { fillBoard } from '../engine/board';
import type { Position } from '../engine/position';
import { boardFromJson, type PositionJson } from '../engine/position-json';
import { variantOf } from './index';

/** For the project's own positions, such as a lesson's, which need not hold the whole deck. */
export function positionFromJson(json: PositionJson): Position {
  return fillBoard(boardFromJson(variantOf(json.variant), json));
}

import { BlocksBoard } from './blocks';
import { BlocksPlan } from './blocks-plan';
import { ColorSquaresBoard } from './color-squares';
import { type View, view } from './view';

export const views: Readonly<Record<string, View>> = {
  blocks: view({ Board: BlocksBoard, Plan: BlocksPlan }),
  'color-squares': view({ Board: ColorSquaresBoard }),
};

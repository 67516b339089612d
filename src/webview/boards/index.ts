import { BlocksBoard } from './blocks';
import { BlocksPlan } from './blocks-plan';
import { BlocksWhy } from './blocks-why';
import { ColorSquaresBoard } from './color-squares';
import { type View, view } from './view';

export const views: Readonly<Record<string, View>> = {
  blocks: view({ Board: BlocksBoard, Plan: BlocksPlan, Why: BlocksWhy }),
  'color-squares': view({ Board: ColorSquaresBoard }),
};

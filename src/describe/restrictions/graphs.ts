// What is said of a graph.
import type { GraphTrait } from '../claims';
import { EDGE, TREE } from '../phrases/layout';
import { pattern } from '../phrases/phrase';
import { says } from '../sentences';
import type { Restriction, Spot, Understanding } from './restriction';

const DENIAL = /\b(?:there (?:is|are) )?no\b|\bnot\b|\w+n't|neither|without|没有|无(?!向)|不存在|不含|不会/i;
const IS_DENIED = new RegExp(`(?:${DENIAL.source})[^.;。,]{0,40}$`, 'i');
const IS_WAIVED = /(not necessarily|may not|不保证|不一定).{0,20}$/i;
const VERTICES = /cities|nodes|vertices|computers|crossings|rooms|towns/;

/** `denied` is what the words mean after a denial. Without it, they are then not understood. */
const trait = (
  name: GraphTrait,
  denied: GraphTrait | undefined,
  ...wordings: Restriction['wordings']
): Restriction => ({
  wordings,
  read: (spot) => readGraphTrait(spot, name, denied),
});

export const GRAPH_TRAITS: readonly Restriction[] = [
  trait(
    'simple',
    undefined,
    [/simple(?= (?:\w+ ){0,2}graph| and connected|\.?$)/, ['graph', 'The graph is simple.', 'graph n m\n']],
    [/简单(?=[无有连图])/, ['graph', '保证是简单无向图。', 'graph n m\n']],
  ),
  trait('loops', 'no loops', [/(?:self-?)?loops?|自环/, ['graph', 'There are no self-loops.', 'graph n m multi']]),
  trait('loops', 'no loops', [
    /(?:connects? )?an? \w+ (?:to|with) itself/,
    ['graph', 'No edge connects a vertex to itself.', 'graph n m multi'],
  ]),
  trait('no loops', undefined, [
    pattern`(?:two )?(?:different|distinct) ${VERTICES}|another city`,
    ['graph', 'Each edge is between two different vertices.', 'graph n m multi'],
  ]),
  trait('multi', 'no multi', [
    /(?:multiple|parallel|double|duplicate|multi)[- ]?(?:edges|roads)|重边/,
    ['graph', 'The graph does not contain multiple edges.', 'graph n m loops\n'],
  ]),
  trait(
    'no multi',
    undefined,
    [
      /(?:there is )?(?:at most|no more than) one \w+ (?:between|connect\w+)[^.,]*/,
      ['graph', 'There is at most one road between any two towns.', 'graph n m loops\n'],
    ],
    [
      /each (?:pair|edge|road)(?: of \w+)? (?:is|will be|appears|occurs)(?: \w+ed| given)?(?: in the input)? (?:at most|only|no more than) once/,
      ['graph', 'Each pair of towns is listed at most once.', 'graph n m loops\n'],
    ],
  ),
  trait(
    'connected',
    undefined,
    [
      /(?<=(?:is|an|and|undirected|simple|weighted),? )connected(?! (?:to|by|with|component))/,
      ['graph', 'The graph is connected.', 'graph n m connected'],
    ],
    [
      /(?:possible to|(?:one )?can) (?:reach|get|travel)[^.]{0,30}\b(?:any|every|all)\b[^.,]*/,
      ['graph', 'You can reach every town from any other.', 'graph n m connected'],
    ],
    [
      /(?:there is )?an? (?:route|path) between (?:any|every)[^.,]*/,
      ['graph', 'There is a path between any two towns.', 'graph n m connected'],
    ],
    [/(?<!不)[连連]通(?!块|分量)/, ['graph', '保证连通。', 'graph n m connected']],
  ),
  trait('acyclic', undefined, [
    /acyclic|\bDAG\b|no (?:directed )?cycles|无环/,
    ['graph', 'The graph is directed and acyclic.', 'directed acyclic'],
  ]),
  trait('undirected', undefined, [
    /undirected|bidirectional|two-way|[无無双]向/,
    ['graph', 'The graph is a simple undirected graph.', 'graph n m\n'],
  ]),
  trait('directed', undefined, [
    /directed|one-way|from (?:city|node|vertex|room) \w+ to|有向|单向/,
    ['graph', 'All edges are one-way.', 'graph n m directed'],
  ]),
  trait('tree', undefined, [
    /(?:is|forms?|describes?|represents?) an? (?:valid )?tree|(?:是|构成|形成)一[棵颗]树/,
    ['links', 'The pairs form a tree.', 'tree n'],
  ]),
];

function readGraphTrait(
  { sentence, context, start }: Spot,
  name: GraphTrait,
  denied: GraphTrait | undefined,
): Understanding | undefined {
  const before = sentence.text.slice(0, start);
  if (name !== 'no multi' && !says(context.sentences, EDGE, TREE)) return undefined;
  if (IS_WAIVED.test(before)) return { contents: [] };
  if (denied && IS_DENIED.test(before)) return { contents: [{ kind: 'graph', trait: denied }], alsoMeant: [DENIAL] };
  return /(\bnot|n't)( \w+)? ?$/.test(before)
    ? undefined
    : { contents: [{ kind: 'graph', trait: name }], alsoMeant: ['图'] };
}

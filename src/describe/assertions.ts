// Finds the sentences outside the input section that state something of the input, as "n is even" does.
import { chainsIn, namesOf } from './chains';
import { type DraftField, fieldsNamed } from './fields';
import { ABOUT_ALL, ABOUT_INPUT, DEFINITION, NAME_MARK, OPENING, SPECIAL_TRAIT } from './phrases/doubts';
import { CONDITION, EXAMPLE_TALK } from './phrases/scope';
import type { Sentence } from './sentences';

/** Turns the assertions in a statement into rules. Its other asides and comments are dropped. */
export function withAssertionsAsRules(sentences: readonly Sentence[], fields: readonly DraftField[]): Sentence[] {
  return sentences.flatMap((sentence) => {
    const { role, text, isInDefinition } = sentence;
    if (role === 'input' || role === 'rule') return [sentence];
    if (!isInDefinition && isAssertion(text, fields, role))
      return [{ ...sentence, role: role === 'comment' ? role : 'rule' }];
    return role === 'story' ? [sentence] : [];
  });
}

function isAssertion(text: string, fields: readonly DraftField[], role: Sentence['role']): boolean {
  if (CONDITION.test(text) || EXAMPLE_TALK.test(text)) return false;
  const isField = (name: string): boolean => fieldsNamed(name.replace(/\[.*/, ''), fields).length > 0;
  const body = text.replace(OPENING, '');
  const marked = body.replace(/(?<![\w"'-])[A-Za-z]\w*(?:\[[^\]]*\])?(?:'s)?(?![\w"'-])/g, (word) =>
    isField(word.replace(/'s$/, '')) ? NAME_MARK : word,
  );
  if (DEFINITION.test(marked)) return false;
  // A comment is about one example, unless it says that something always holds.
  if (role === 'comment' && !/\b(always|never)\b/.test(text)) return false;

  const [chain] = chainsIn(body);
  const names = chain?.comparisons.flatMap(namesOf) ?? [];
  const isBounds =
    chain?.start === 0 &&
    names.length > 0 &&
    names.every(isField) &&
    chain.comparisons.some(({ relation }) => relation !== '==');
  return isBounds || ABOUT_INPUT.test(marked) || (ABOUT_ALL.test(marked) && SPECIAL_TRAIT.test(marked));
}

import { computed } from '@preact/signals';
import { puzzles as english } from '../../../wording/en/puzzles.ts';
import { puzzles as norwegian } from '../../../wording/nb/puzzles.ts';
import { language } from '../../core/words.ts';

export const puzzleWords = computed(() => (language.value === 'nb' ? norwegian : english));

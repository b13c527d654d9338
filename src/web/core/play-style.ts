import { computed } from '@preact/signals';
import { isLesson } from '../../session/record.ts';
import { settings } from '../storage/settings.ts';
import { session } from './current.ts';

/** How all advice on the game plays. A lesson teaches the natural style, so its hints must not say otherwise. */
export const playStyle = computed(() => (isLesson(session.value.record) ? 'natural' : settings.value.style));

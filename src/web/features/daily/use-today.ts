import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { dateOf } from './date-of.ts';

const DATE_CHECK_MS = 1000;

/** It keeps looking, since a timer set for midnight would be late after the device has slept. */
export function useToday(): string {
  const today = useSignal(dateOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => (today.value = dateOf(new Date())), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today.value;
}

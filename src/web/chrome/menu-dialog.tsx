import { BookOpen, CalendarDays, ChartSpline, GraduationCap, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { session } from '../state/current.ts';
import { openDialog } from '../state/dialog.ts';
import { openReview } from '../state/review.ts';
import { language, words } from '../state/words.ts';
import { closeDialog, Dialog, Entry } from './controls.tsx';

export function MenuDialog(): JSX.Element {
  const { bar, menu, daily, review, learn, settings } = words.value;
  const { rules, played } = session.value.record;
  return (
    <Dialog title={bar.menu}>
      <div class="entries">
        <Entry
          icon={CalendarDays}
          label={daily.title}
          help={menu.daily}
          onClick={() => (openDialog.value = 'daily')}
        />
        {played > 0 && (
          <Entry
            icon={ChartSpline}
            label={review.title}
            help={session.value.won ? menu.review : `${menu.review} ${menu.reviewPeeks}`}
            onClick={() => {
              closeDialog();
              void openReview();
            }}
          />
        )}
        <Entry
          icon={GraduationCap}
          label={learn.title}
          help={menu.learn}
          onClick={() => (openDialog.value = 'learn')}
        />
        <Entry
          icon={BookOpen}
          label={menu.guide}
          help={menu.guideHelp}
          href={`guide/${language.value}/${rules.game}.html`}
        />
        <Entry
          icon={Settings}
          label={settings.title}
          help={menu.settings}
          onClick={() => (openDialog.value = 'settings')}
        />
      </div>
    </Dialog>
  );
}

import {
  BookOpen,
  CalendarDays,
  ChartSpline,
  GraduationCap,
  LifeBuoy,
  HardDriveDownload,
  ListChecks,
  type LucideIcon,
  Palette,
  Puzzle,
  QrCode,
  Settings,
  Trophy,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { session } from '../core/current.ts';
import { closeDialog, type DialogName, openDialog } from '../core/dialog.ts';
import { guideAddress, words } from '../core/words.ts';
import { DailyMark, isDailyWaiting } from '../features/daily/mark.tsx';
import { openReview } from '../features/review/review.ts';
import { Dialog, Entry } from '../ui/controls.tsx';

function DailyIcon(): JSX.Element {
  return (
    <span class="marked-icon" aria-hidden="true">
      <CalendarDays />
      <DailyMark />
    </span>
  );
}

export function MenuDialog(): JSX.Element {
  const { bar, menu, daily, review, learn, settings, statistics, myGame, share, backup, speech } =
    words.value;
  const { record, won } = session.peek();
  const leadTo = (name: DialogName, icon: LucideIcon, label: string, help?: string): JSX.Element => (
    <Entry icon={icon} label={label} help={help} onClick={() => (openDialog.value = name)} />
  );
  const showReview = (): void => {
    closeDialog();
    void openReview();
  };
  return (
    <Dialog title={bar.menu}>
      <div class="entries">
        {leadTo('daily', DailyIcon, daily.title, isDailyWaiting.value ? daily.waiting : menu.daily)}
        {record.played > 0 && (
          <Entry
            icon={ChartSpline}
            label={review.title}
            help={won ? menu.review : `${menu.review} ${menu.reviewPeeks}`}
            onClick={showReview}
          />
        )}
        {leadTo('puzzles', Puzzle, learn.puzzles, learn.puzzlesHelp)}
        {leadTo('learn', GraduationCap, learn.title, menu.learn)}
        {leadTo('my-game', LifeBuoy, myGame.title, menu.myGame)}
      </div>
      <div class="entries compact">
        {leadTo('statistics', Trophy, statistics.title)}
        <Entry icon={BookOpen} label={menu.guide} href={guideAddress(record.rules)} />
        {leadTo('moves', ListChecks, speech.legalMoves)}
        {leadTo('share', QrCode, share.title)}
        {leadTo('backup', HardDriveDownload, backup.title)}
        {leadTo('looks', Palette, menu.looks)}
        {leadTo('settings', Settings, settings.title)}
      </div>
    </Dialog>
  );
}

import { Eye, Hand, Lightbulb, type LucideIcon, Palette, Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { cardLetters } from '../../core/appearance.ts';
import { openDialog } from '../../core/dialog.ts';
import { settingsWords } from '../../core/settings-words.ts';
import { language, switchLanguage, words } from '../../core/words.ts';
import { changeSettings, type SettingName, type Settings, settings } from '../../storage/settings.ts';
import { Button, Choice, Dialog, Fold, Switch } from '../../ui/controls.tsx';
import { BalanceSettings } from '../balance/balance-settings.tsx';
import { CardSpeed } from './card-speed.tsx';
import { useOnlyIn } from './only-in.ts';
import { StockPlace } from './stock-place.tsx';
import { TextSize } from './text-size.tsx';
import './settings.css';

type Words = typeof settingsWords.value;
type GroupName = keyof Words['groups'];
type SwitchName = keyof Words &
  { [Name in SettingName]: Settings[Name] extends boolean ? Name : never }[SettingName];

const GROUP_ICONS: Record<GroupName, LucideIcon> = {
  looks: Eye,
  play: Hand,
  help: Lightbulb,
  figures: Timer,
};

export function SettingsDialog(): JSX.Element {
  const text = settingsWords.value;
  const onlyIn = useOnlyIn();
  return (
    <Dialog title={words.value.settings.title} isTall>
      <GroupButtons />
      <Choice
        label={text.language}
        value={language.value}
        options={[
          ['nb', 'Norsk'],
          ['en', 'English'],
        ]}
        onChange={switchLanguage}
      />
      <Group name="looks">
        <TextSize />
        <Button onClick={() => (openDialog.value = 'looks')}>
          <Palette />
          {words.value.menu.looks}
        </Button>
        <Choice
          label={text.theme}
          value={settings.value.theme}
          options={(['auto', 'light', 'dark'] as const).map((theme) => [theme, text.themes[theme]])}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Choice
          label={text.faces}
          value={settings.value.faces}
          options={(['auto', 'classic', 'large'] as const).map((faces) => [faces, text.faceStyles[faces]])}
          onChange={(faces) => changeSettings({ faces })}
        />
        <Choice
          label={text.letters}
          value={cardLetters.value}
          options={[
            ['norwegian', 'E Kn D K'],
            ['english', 'A J Q K'],
          ]}
          onChange={(letters) => changeSettings({ letters })}
        />
        <SettingSwitch name="fourColours" help={text.fourColoursHelp} />
      </Group>
      <Group name="play">
        <StockPlace />
        <CardSpeed />
        <SettingSwitch
          name="autoHome"
          help={`${text.autoHomeHelp} ${onlyIn((game) => 'safeMove' in game)}`}
        />
        <SettingSwitch name="sounds" />
      </Group>
      <Group name="help">
        <SettingSwitch name="coach" help={`${text.coachHelp} ${onlyIn((game) => game.coach)}`} />
        <Choice
          label={text.style}
          help={`${text.styleHelp[settings.value.style]} ${onlyIn((game) => game.hasStyles)}`}
          value={settings.value.style}
          options={(['natural', 'expert'] as const).map((style) => [style, text.styles[style]])}
          onChange={(style) => changeSettings({ style })}
        />
        <SettingSwitch
          name="showSeenStock"
          help={`${text.showSeenStockHelp} ${onlyIn((game) => game.seating.hasStockStrip)}`}
        />
        <SettingSwitch name="liveVerdict" help={words.value.verdict.peeks} />
      </Group>
      <Group name="figures">
        <SettingSwitch name="showClock" />
        <SettingSwitch name="showMoves" />
        <SettingSwitch name="showScore" />
        <SettingSwitch name="showChance" help={text.showChanceHelp} />
        <BalanceSettings />
      </Group>
      <Keys />
      <p class="credits">
        {text.credits}{' '}
        <a href="licenses.txt" target="_blank">
          {text.licences}
        </a>
      </p>
    </Dialog>
  );
}

/** The list is several screens long, so its groups are named at the top. */
function GroupButtons(): JSX.Element {
  return (
    <div class="group-buttons">
      {Object.entries(GROUP_ICONS).map(([name, Icon]) => (
        <button key={name} type="button" onClick={() => goToGroup(name)}>
          <Icon />
          {settingsWords.value.groups[name as GroupName]}
        </button>
      ))}
    </div>
  );
}

function goToGroup(name: string): void {
  const heading = document.querySelector<HTMLElement>(`#settings-${name}`)!;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

function Group({ name, children }: { name: GroupName; children: ComponentChildren }): JSX.Element {
  const Icon = GROUP_ICONS[name];
  return (
    <section class="settings-group">
      <h3 id={`settings-${name}`} tabIndex={-1}>
        <Icon />
        {settingsWords.value.groups[name]}
      </h3>
      {children}
    </section>
  );
}

function SettingSwitch({ name, help }: { name: SwitchName; help?: string }): JSX.Element {
  return (
    <Switch
      label={settingsWords.value[name]}
      help={help}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function Keys(): JSX.Element {
  const text = settingsWords.value;
  return (
    <div class="settings-group">
      <Fold title={text.keyboard}>
        <SettingSwitch name="shortcuts" help={text.shortcutsHelp} />
        <dl class="keys">
          {text.keys.map(([keys, effect]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </Fold>
    </div>
  );
}

import type { JSX } from 'preact';
import { cardLetters } from '../../core/appearance.ts';
import { settingsWords } from '../../core/settings-words.ts';
import { language, switchLanguage, words } from '../../core/words.ts';
import { changeSettings, type SettingName, settings } from '../../storage/settings.ts';
import { Choice, Dialog, Fold, Switch } from '../../ui/controls.tsx';
import { BalanceSettings } from '../balance/balance-settings.tsx';

type SwitchName = Exclude<
  keyof typeof settingsWords.value & SettingName,
  'language' | 'theme' | 'letters' | 'faces' | 'style'
>;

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

export function SettingsDialog(): JSX.Element {
  const text = settingsWords.value;
  return (
    <Dialog title={words.value.settings.title}>
      <Choice
        label={text.language}
        value={language.value}
        options={[
          ['nb', 'Norsk'],
          ['en', 'English'],
        ]}
        onChange={switchLanguage}
      />
      <Choice
        label={text.theme}
        value={settings.value.theme}
        options={(['auto', 'light', 'dark'] as const).map((theme) => [theme, text.themes[theme]])}
        onChange={(theme) => changeSettings({ theme })}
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
      <Choice
        label={text.faces}
        value={settings.value.faces}
        options={(['auto', 'classic', 'large'] as const).map((faces) => [faces, text.faceStyles[faces]])}
        onChange={(faces) => changeSettings({ faces })}
      />
      <SettingSwitch name="fourColours" help={text.fourColoursHelp} />
      <SettingSwitch name="leftHanded" help={text.leftHandedHelp} />
      <SettingSwitch name="sounds" />
      <h3>{text.helpHeading}</h3>
      <Choice
        label={text.style}
        help={text.styleHelp[settings.value.style]}
        value={settings.value.style}
        options={(['natural', 'expert'] as const).map((style) => [style, text.styles[style]])}
        onChange={(style) => changeSettings({ style })}
      />
      <SettingSwitch name="coach" help={text.coachHelp} />
      <SettingSwitch name="showSeenStock" help={text.showSeenStockHelp} />
      <SettingSwitch name="liveVerdict" help={words.value.verdict.peeks} />
      <SettingSwitch name="autoHome" help={text.autoHomeHelp} />
      <SettingSwitch name="showChance" help={text.showChanceHelp} />
      <h3>{text.figuresHeading}</h3>
      <SettingSwitch name="showClock" />
      <SettingSwitch name="showMoves" />
      <SettingSwitch name="showScore" />
      <BalanceSettings />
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
      <p class="credits">
        {text.credits}{' '}
        <a href="licenses.txt" target="_blank">
          {text.licences}
        </a>
      </p>
    </Dialog>
  );
}

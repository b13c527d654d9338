import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const rules: Section = {
  id: 'rules',
  title: 'Reglene',
  blocks: [
    'Målet er å samle hjerter, ruter, spar og kløver i hver sin grunnbunke, i riktig rekkefølge. Klarer du det med alle 52 kortene, har kabalen gått opp.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.ranks,
          alt: 'Alle hjerterne i rekkefølge: ess, to til ti, knekt, dame og konge.',
          caption:
            'Esset (E) er lavest. Etter tieren kommer knekt (Kn), dame (D) og konge (K). I mange kortstokker står det A, J, Q og K på dem.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Grunnbunkene bygges oppover',
      blocks: [
        'Hver grunnbunke begynner med et ess. På hjerter ess legger du hjerter to, så hjerter tre, og slik fortsetter du til kongen. Du legger opp ett kort om gangen, og det må ligge fritt, uten andre kort oppå.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.nextInSuit,
              alt: 'Hjerter tre flyttes til grunnbunken der hjerter to ligger.',
              caption: 'På grunnbunken kommer treeren etter toeren.',
            },
            {
              scene: SCENES.otherSuit,
              alt: 'Ruter tre kan ikke flyttes til grunnbunken der hjerter to ligger.',
              caption: 'Ruter har sin egen grunnbunke.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Kolonnene bygges nedover',
      blocks: [
        'I kolonnene skal kortene ligge annenhver gang rødt og svart, og hvert kort skal være ett lavere enn det du legger det på.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.redOnBlack,
              alt: 'Hjerter seks flyttes til spar sju.',
              caption: 'Rød sekser på svart sjuer.',
            },
            {
              scene: SCENES.blackOnBlack,
              alt: 'Kløver seks kan ikke flyttes til spar sju.',
              caption: 'Begge er svarte.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Flere kort kan flyttes samlet',
      blocks: [
        'Du kan ta hvilket som helst åpent kort i en kolonne, men kortene som ligger oppå, må bli med. En slik rekke kalles en sekvens. Blir et skjult kort liggende fritt, snur du det med en gang.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.wholeRun,
              alt: 'Ruter ni, kløver åtte og hjerter sju flyttes samlet til spar ti.',
              caption: 'Nieren passer på tieren, og de to andre følger med.',
            },
            {
              scene: SCENES.skippedRank,
              alt: 'Ruter åtte, kløver sju og hjerter seks kan ikke flyttes til spar ti.',
              caption: 'Her mangler det en nier.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Tomme kolonner er for konger',
      blocks: [
        'Når en kolonne er tom, er det bare en konge som kan flytte inn. Han kan komme alene eller ha en sekvens med seg.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.kingToSpace,
              alt: 'Hjerter konge flyttes til en tom kolonne.',
              caption: 'Kongen tar den ledige plassen.',
            },
            {
              scene: SCENES.queenToSpace,
              alt: 'Spar dame kan ikke flyttes til en tom kolonne.',
              caption: 'Damen må vente på en rød konge.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Nye kort får du fra trekkbunken',
      blocks: [
        'Snu ett kort fra trekkbunken over på avleggsbunken. Passer det i en kolonne eller på en grunnbunke, kan du bruke det, og da blir kortet under ledig. Ellers snur du et nytt.',
        'Når trekkbunken er tom, snur du hele avleggsbunken rundt, uten å stokke, og begynner forfra. Én runde gjennom bunken kalles en gjennomgang, og du kan ta så mange du vil.',
      ],
    },
    {
      kind: 'topic',
      title: 'Når er det slutt?',
      blocks: [
        'Enten går kabalen opp, eller så står den fast. Den står fast når du verken kan få snudd et skjult kort eller få flere kort opp enn du har hatt før, uansett hvordan du flytter. Da er det bare å stokke og prøve igjen.',
      ],
    },
  ],
};

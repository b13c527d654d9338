import { enterEveryGame } from '../../src/registry/all.ts';

enterEveryGame();

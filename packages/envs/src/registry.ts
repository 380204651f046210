import { type AnyFactory, type Env, findFactory } from '@bayesgym/core';
import { acrobot } from './classic-control/acrobot.js';
import { cartPole } from './classic-control/cart-pole.js';
import { invertedPendulum } from './classic-control/inverted-pendulum.js';
import { mountainCar } from './classic-control/mountain-car.js';
import { mountainCarContinuous } from './classic-control/mountain-car-continuous.js';
import { mountainCarFu2013 } from './classic-control/mountain-car-fu2013.js';
import { pendulum } from './classic-control/pendulum.js';
import { puddleWorld } from './classic-control/puddle-world.js';
import { bernoulliBandit, gaussianBandit } from './exploration/bandits.js';
import { chain } from './exploration/chain.js';
import { deepSea, deepSeaStochastic } from './exploration/deep-sea.js';
import { loop } from './exploration/loop.js';
import { riverSwim, riverSwimEpisodic } from './exploration/river-swim.js';
import { finiteMdp } from './finite/finite-mdp.js';
import { flagMaze } from './grids/flag-maze.js';
import { gridWorld } from './grids/grid-world.js';
import { grid5, grid10 } from './grids/open-grid.js';
import { tiger } from './partially-observed/tiger.js';
import { boyanChain } from './random-walks/boyan-chain.js';
import { chainWalk4, chainWalk20, chainWalk50 } from './random-walks/chain-walk.js';
import { cliffWalking } from './toy-text/cliff-walking.js';
import { frozenLake, frozenLake8x8 } from './toy-text/frozen-lake.js';
import { taxi } from './toy-text/taxi.js';

const byId = {
  'MountainCar-v0': mountainCar,
  'MountainCar-Fu2013': mountainCarFu2013,
  'MountainCarContinuous-v0': mountainCarContinuous,
  'CartPole-v1': cartPole,
  'Acrobot-v1': acrobot,
  'Pendulum-v1': pendulum,
  'InvertedPendulum-Lagoudakis2003': invertedPendulum,
  'PuddleWorld-v0': puddleWorld,
  'FrozenLake-v1': frozenLake,
  'FrozenLake8x8-v1': frozenLake8x8,
  'CliffWalking-v1': cliffWalking,
  'Taxi-v3': taxi,
  'ChainWalk4-v0': chainWalk4,
  'ChainWalk20-v0': chainWalk20,
  'ChainWalk50-v0': chainWalk50,
  'BoyanChain-v0': boyanChain,
  'Chain-v0': chain,
  'Loop-v0': loop,
  'FlagMaze-v0': flagMaze,
  'Grid5-v0': grid5,
  'Grid10-v0': grid10,
  'RiverSwim-v0': riverSwim,
  'RiverSwimEpisodic-v0': riverSwimEpisodic,
  'DeepSea-v0': deepSea,
  'DeepSeaStochastic-v0': deepSeaStochastic,
  'Tiger-v0': tiger,
  'BernoulliBandit-v0': bernoulliBandit,
  'GaussianBandit-v0': gaussianBandit,
  'GridWorld-v0': gridWorld,
  'FiniteMdp-v0': finiteMdp,
};

type ById = typeof byId;
export type EnvId = keyof ById;

export const envFactories: readonly AnyFactory[] = Object.values(byId);

export function makeEnv<Id extends EnvId>(id: Id, options?: Parameters<ById[Id]>[0]): ReturnType<ById[Id]>;
export function makeEnv(id: string, options?: Readonly<Record<string, unknown>>): Env;
export function makeEnv(id: string, options: unknown = {}): unknown {
  return findFactory('env', id, envFactories)(options as never);
}

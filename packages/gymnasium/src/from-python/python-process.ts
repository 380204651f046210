import { spawn } from 'node:child_process';
import { channel as diagnosticsChannel } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Channel } from '../protocol/channel.js';

/** The folder to put on PYTHONPATH, so that Python can `import bayesgym`. */
export const PYTHON_PATH: string = fileURLToPath(new URL('../../python', import.meta.url));

const ADVICE = 'set BAYESGYM_PYTHON to a Python that has gymnasium';
const STDERR = 2;

/** Node has no public way to wait on a child's socket without returning to the event loop. */
type BlockableSocket = Socket & { _handle: { fd: number; setBlocking(blocking: boolean): number } };

const abandoned = new FinalizationRegistry<Socket[]>((sockets) => {
  for (const socket of sockets) socket.destroy();
});

/**
 * A Python that answers calls synchronously. It ends when its standard input closes, which the system sees to however
 * this process or thread ends.
 */
export class PythonProcess {
  private readonly python = process.env.BAYESGYM_PYTHON || 'python3';
  private readonly lifeline: Socket;
  private readonly socket: BlockableSocket;
  private readonly channel: Channel;
  private hasAnswered = false;
  private isClosed = false;

  constructor(private readonly owner: string) {
    if (process.platform === 'win32') throw new Error(`${owner}: the bridge needs Linux, macOS or WSL`);
    // What an environment prints goes to stderr, which keeps our own stdout fit to be parsed.
    const child = spawn(this.python, ['-u', join(PYTHON_PATH, 'bayesgym_server.py')], {
      stdio: ['pipe', STDERR, STDERR, 'pipe'],
    });
    child.on('error', () => {});
    if (child.pid === undefined) throw new Error(`${owner}: cannot start ${JSON.stringify(this.python)}; ${ADVICE}`);
    // A thread that waits for Python cannot be stopped, so whoever watches it must know what to end.
    diagnosticsChannel('bayesgym:python').publish(child.pid);
    this.lifeline = child.stdin as Socket;
    this.socket = child.stdio[3] as BlockableSocket;
    this.socket._handle.setBlocking(true);
    this.channel = new Channel(this.socket._handle.fd);
    const sockets = [this.lifeline, this.socket];
    for (const socket of sockets) socket.on('error', () => {}).unref();
    child.unref();
    abandoned.register(this, sockets);
  }

  get isRunning(): boolean {
    return !this.socket.destroyed;
  }

  /** The answer is valid until the next call. */
  call(numbers: ArrayLike<number>, fields?: object): Pick<Channel, 'numbers' | 'fields'> {
    const { channel, owner } = this;
    if (this.isClosed) throw new Error(`${owner}: it has been closed`);
    if (!(this.isRunning && channel.send(numbers, fields) && channel.receive())) throw this.reportDeath();
    this.hasAnswered = true;
    if (channel.fields?.error !== undefined) throw new Error(`${owner}: ${channel.fields.error}`);
    return channel;
  }

  /** Returns once Python has closed its environments and gone, for which it is given a few seconds. */
  close(): void {
    this.isClosed = true;
    this.lifeline.destroy();
    if (this.isRunning && this.channel.send([], { call: 'exit' })) this.channel.receive();
    this.socket.destroy();
  }

  private reportDeath(): Error {
    this.lifeline.destroy();
    this.socket.destroy();
    const when = this.hasAnswered ? 'died; anything it said is on stderr' : `exited before it answered; ${ADVICE}`;
    return new Error(`${this.owner}: the Python process (${this.python}) ${when}`);
  }
}

const FORM = 'redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS';

export interface Address {
  /** The URL without its user and password, fit to be shown. */
  readonly name: string;
  readonly options: {
    readonly host: string;
    readonly port: number;
    readonly db: number;
    readonly username?: string;
    readonly password?: string;
    readonly tls?: object;
  };
}

/** The error for a bad URL never repeats it, since any part of it may be the password. */
export function parseAddress(text: string): Address {
  try {
    const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^\/?\d*$/.test(pathname) && !search && !hash) {
      const options = {
        host: hostname.replace(/^\[(.*)\]$/, '$1'),
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.BAYESGYM_QUEUE_PASSWORD || undefined,
        tls: protocol === 'rediss:' ? {} : undefined,
      };
      return { name: `${protocol}//${host}${pathname}`, options };
    }
  } catch {
    // These errors hold the text.
  }
  throw new RangeError(`the queue must be given as ${FORM}; percent-encode any of / ? # % in the password`);
}

/** A client's error holds the command that failed, and a server may quote it, so only a cleaned message goes on. */
export function describeError({ options: { password } }: Address, error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const text = message || code || String(error);
  return password ? text.replaceAll(password, '***') : text;
}

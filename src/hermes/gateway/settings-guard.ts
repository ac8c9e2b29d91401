// Hermes saves config.yaml unasked, as when it finds an endpoint's models, and leaves out every key that our managed
// scope overrides. Its own lock, HERMES_MANAGED, stops only some of its writers and loosens the files' modes.
// Python tells an audit hook of every write beforehand, whoever makes it, and Hermes copes with read-only settings.
// The home stays the real one, so a refreshed sign-in reaches auth.json and no key is copied.
const guard = `
import errno, glob, os, re, sys
def identity(path):
    return os.path.normcase(os.path.realpath(os.fsdecode(path)))
def needs_recoding(path):
    try:
        with open(path, 'rb') as file:
            return path.endswith('.env') and 0 in file.read()
    except OSError:
        return False
home = os.environ['HERMES_HOME']
root = os.path.dirname(os.path.dirname(home)) if os.path.basename(os.path.dirname(home)) == 'profiles' else home
folders = [home, root, *glob.glob(os.path.join(glob.escape(root), 'profiles', '*'))]
files = [os.path.join(folder, name) for folder in folders for name in ('config.yaml', '.env')]
# Hermes cannot read a .env that Notepad saved as UTF-16 until it has rewritten it.
kept = {identity(path) for path in files if not needs_recoding(path)}
writing = os.O_WRONLY | os.O_RDWR | os.O_TRUNC | os.O_CREAT
paths_at = {'open': (0,), 'os.rename': (0, 1), 'os.remove': (0,), 'os.truncate': (0,), 'shutil.copyfile': (1,), '_winapi.CopyFile2': (1,)}
def refuse(event, args):
    if event in paths_at and (event != 'open' or args[2] & writing):
        for path in (args[index] for index in paths_at[event]):
            if not isinstance(path, int) and identity(path) in kept:
                raise PermissionError(errno.EACCES, 'hermes-fix keeps this file read-only', path)
    # A worker would have our overrides and not this hook. Hermes does without one that fails to start.
    elif event == 'subprocess.Popen' and re.search('tui_gateway[.](slash_worker|compute_host)', str(args[1])):
        raise PermissionError(errno.EACCES, 'hermes-fix starts no Hermes worker')
sys.addaudithook(refuse)
`;

/** `script`, for `python -c`, in a process that cannot write the config.yaml or .env of any profile. */
export function withSettingsGuard(script: string): string {
  return `exec(${JSON.stringify(guard)}, {}); ${script}`;
}

export const gatewayConnectionText = {
  notLoopback: "Hermes listens on {host}, and hermes-fix only connects within this machine. Start Hermes on 127.0.0.1.",
  connectionLost:
    "The connection to Hermes was lost ({detail}). Check that Hermes is running, then run hermes-fix again.",
  absent:
    "Hermes' gateway is not running, and this group chat can only be changed through it. Open Hermes Desktop or run `hermes gateway start`, then try again.",
  incompatible:
    "The running gateway is from an older Hermes than this group chat needs ({detail}). Run `hermes gateway restart`, then try again.",
  notReady: "Hermes' gateway is not ready ({detail}). Wait a minute and try again; `hermes gateway status` says more.",
  noAttach:
    "{path} did not answer `gateway attach`, which this group chat needs. Update Hermes to 0.23.1 or newer, or name the right command with --hermes.",
  otherHome: "The gateway that answered does not serve {path}. Check --home and --hermes.",
} as const;

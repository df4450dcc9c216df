/** The version in package.json, filled in by the build. */
declare const APP_VERSION: string;

declare module '*.po' {
  const messages: import('@lingui/core').Messages;
  export default messages;
}

// All that the package uses of Node, so that nothing else of it can slip into a browser's code.
declare module "node:crypto" {
  export const webcrypto: Crypto;
}

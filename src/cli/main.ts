#!/usr/bin/env node
import { Command } from "commander";

await new Command("hermes-fix").parseAsync();

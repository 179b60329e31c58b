#!/usr/bin/env node
import '../dist/ajour.js';

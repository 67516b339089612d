import * as vscode from 'vscode';

/** Listens to events until it is disposed of. */
export abstract class Subscriber implements vscode.Disposable {
  protected readonly subscriptions: vscode.Disposable[] = [];

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

/** A subscriber that tells of its own changes in turn. */
export abstract class Observable<Change = void> extends Subscriber {
  protected readonly changed: vscode.EventEmitter<Change> = new vscode.EventEmitter();
  protected override readonly subscriptions: vscode.Disposable[] = [this.changed];
  readonly onDidChange: vscode.Event<Change> = this.changed.event;
}

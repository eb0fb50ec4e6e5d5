name: Sudoku Press
description: Installs sudoku-press, checks a pack against its recipe, and guards its published puzzles

inputs:
  recipe:
    description: The recipe to check. Without one, the program is only installed
    default: ""
  out:
    description: The pack folder. By default output/ and the recipe's name
    default: ""
  committed:
    description: What git holds of the pack, `all` or only its `manifest`
    default: all
  append-only:
    description: Whether to fail if a published puzzle was changed or removed, `true` or `false`
    default: "true"
  base:
    description: The branch, tag or commit whose puzzles are published. By default the event's base
    default: ""
  version:
    description: The release to install, such as 2.0.0. By default that of the action's own ref
    default: ""
  sha256:
    description: The checksum of this runner's archive. By default the one in the release's SHA256SUMS
    default: ""
  releases:
    description: The URL under which each release has a folder. By default the action's own repository's
    default: ""

runs:
  using: composite
  # Inputs reach the scripts only through the environment, so that they stay text.
  steps:
    - name: Find the release
      id: release
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/find-release"
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        INPUT_RELEASES: ${{ inputs.releases }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - uses: actions/cache@v5
      with:
        path: ${{ steps.release.outputs.archive }}
        key: sudoku-press-${{ steps.release.outputs.sha256 }}
    - name: Install it
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/install"
      env:
        RELEASE_URL: ${{ steps.release.outputs.url }}
        RELEASE_SHA256: ${{ steps.release.outputs.sha256 }}
        RELEASE_ARCHIVE: ${{ steps.release.outputs.archive }}
    - name: Check the pack
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/check"
      env:
        INPUT_RECIPE: ${{ inputs.recipe }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_COMMITTED: ${{ inputs.committed }}
        INPUT_APPEND_ONLY: ${{ inputs.append-only }}
        INPUT_BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        EVENT_BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}

name: Skyline
description: Draws your contribution calendar as a 3D city, for your profile's README.
branding:
  icon: bar-chart-2
  color: green

inputs:
  source:
    description: Whose calendar, as on the command line. By default the repository's owner.
    default: ""
  period:
    description: As on the command line, such as 2024, this-year or all. By default the last 12 months.
    default: ""
  theme:
    description: Themes or theme files, with commas between.
    default: night,day
  files:
    description: The names of the files to write, one per line. {theme} stands for each theme's name.
    default: skyline-{theme}.gif
  options:
    description: More command-line options, one per line, without quotes.
    default: ""
  branch:
    description: A branch to keep the files on, as its only commit. By default nothing is pushed.
    default: ""
  token:
    description: The token that reads the calendar. If empty, the public calendar is read.
    default: ${{ github.token }}

outputs:
  folder:
    description: The folder that holds the files.
    value: ${{ steps.draw.outputs.folder }}

# Inputs reach the scripts as variables, never as script text. Only the last two steps get a token.
# It uses no other action, so a workflow that pins it to a commit has pinned all that runs.
runs:
  using: composite
  steps:
    - name: Install what the files need
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/prepare"'
      env:
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_OPTIONS: ${{ inputs.options }}

    - name: Fetch the release
      id: fetch
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/fetch"'
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}

    - name: Build
      if: steps.fetch.outputs.build == 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/build"'
      env:
        JAR: ${{ steps.fetch.outputs.jar }}

    - name: Draw
      id: draw
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/draw"'
      env:
        JAR: ${{ steps.fetch.outputs.jar }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_PERIOD: ${{ inputs.period }}
        INPUT_THEME: ${{ inputs.theme }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_OPTIONS: ${{ inputs.options }}
        GH_TOKEN: ${{ inputs.token }}

    - name: Publish
      if: inputs.branch != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/publish"'
      env:
        FOLDER: ${{ steps.draw.outputs.folder }}
        INPUT_BRANCH: ${{ inputs.branch }}
        PUSH_TOKEN: ${{ github.token }}
